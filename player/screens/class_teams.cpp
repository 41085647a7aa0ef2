#include "screens/class_teams.hpp"

#include <algorithm>
#include <cmath>

#include "base/letters.hpp"
#include "rules/notation.hpp"

namespace mangala::view {

std::string teams_text(const Teams& teams) {
  std::string text = std::to_string(teams.turn);
  for (const double points : teams.points) {
    text += ' ';
    text += std::to_string(std::lround(points));
  }
  return text;
}

Teams read_teams(const std::string& text) {
  std::vector<int> numbers;
  for (const std::string_view word : split_at(text, " ")) {
    numbers.push_back(parse_count(word).value_or(-1));
  }
  if (numbers.empty() || std::count(numbers.begin(), numbers.end(), -1) > 0 ||
      numbers.front() >= std::ssize(numbers) - 1) {
    return {};
  }
  return {{numbers.begin() + 1, numbers.end()}, static_cast<std::size_t>(numbers.front())};
}

}  // namespace mangala::view
