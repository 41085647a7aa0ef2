#include "results/pupil.hpp"

#include <algorithm>
#include <set>

#include "text/letters.hpp"
#include "text/unicode.hpp"

namespace mangala {
namespace {

using NameWords = std::multiset<std::string>;

NameWords words_of_name(const std::string& lower_name) {
  NameWords words;
  for (const std::string_view word : split_at(lower_name, " ,.-")) {
    words.emplace(word);
  }
  return words;
}

bool is_part_of(const NameWords& part, const NameWords& whole) {
  return !part.empty() && std::includes(whole.begin(), whole.end(), part.begin(), part.end());
}

/// Spreadsheets drop leading zeros.
std::string bare_number(const Pupil& pupil) {
  const std::size_t zeros = std::min(pupil.number.find_first_not_of('0'), pupil.number.size());
  return plain_lower(pupil.number.substr(zeros));
}

std::vector<std::size_t> alphabet_places(const std::string& name) {
  constexpr std::string_view alphabet = " aâbcçdefgğhıiîjklmnoöpqrsştuûüvwxyz";
  std::vector<std::size_t> places;
  for (const std::string& letter : characters_of(turkish_lower(name))) {
    places.push_back(alphabet.find(letter));
  }
  return places;
}

std::string one_line_within(std::string_view text, std::size_t characters) {
  const std::string line = on_one_line(text);
  return count_characters(line) > characters ? shortened(line, characters - 1) : line;
}

}  // namespace

Pupil Pupil::tidied(std::string_view name, std::string_view number) {
  return {one_line_within(name, longest_pupil_name), one_line_within(number, longest_pupil_number)};
}

Message Pupil::label() const {
  return Message::literal(number.empty() ? name : name + " (" + number + ")");
}

Likeness likeness(const Pupil& left, const Pupil& right) {
  const NameWords left_words = words_of_name(plain_lower(left.name));
  const NameWords right_words = words_of_name(plain_lower(right.name));
  const bool same_name = left_words == right_words;
  const bool part = is_part_of(left_words, right_words) || is_part_of(right_words, left_words);
  if (!bare_number(left).empty() && !bare_number(right).empty()) {
    if (bare_number(left) != bare_number(right)) {
      return same_name ? Likeness::NameButNotNumber : Likeness::None;
    }
    if (same_name) {
      return Likeness::NumberAndName;
    }
    return part ? Likeness::NumberAndPartOfName : Likeness::NumberButNotName;
  }
  if (!same_name) {
    return part ? Likeness::PartOfName : Likeness::None;
  }
  const bool same_letters =
      words_of_name(turkish_lower(left.name)) == words_of_name(turkish_lower(right.name));
  return same_letters ? Likeness::Name : Likeness::PlainName;
}

bool comes_before(const Pupil& left, const Pupil& right) {
  return alphabet_places(left.name) < alphabet_places(right.name);
}

}  // namespace mangala
