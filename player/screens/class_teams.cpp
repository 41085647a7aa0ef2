#include "screens/class_teams.hpp"

#include "base/letters.hpp"

#include <cmath>
#include <cstdlib>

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
  char* rest = nullptr;
  Teams teams{.turn = std::strtoul(text.c_str(), &rest, 10)};
  while (rest[0] == ' ' && is_ascii_digit(rest[1])) {
    teams.points.push_back(static_cast<double>(std::strtoul(rest, &rest, 10)));
  }
  return teams.turn < teams.points.size() ? teams : Teams();
}

}  // namespace mangala::view
