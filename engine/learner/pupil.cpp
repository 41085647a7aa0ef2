#include "learner/pupil.hpp"

#include <algorithm>
#include <set>

#include "base/letters.hpp"
#include "base/unicode.hpp"
#include "pack/fields.hpp"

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

std::string read_pupil_id(const Value& value) {
  constexpr std::size_t digits = 16;
  std::string id = value.keyword();
  if (id.size() != digits || id.find_first_not_of("0123456789abcdef") != std::string::npos) {
    value.refuse(msg("result.bad-pupil-id").with("found", value.quoted()));
  }
  return id;
}

Pupil read_pupil(Fields& fields) {
  constexpr std::int64_t largest_school_number = 999'999'999'999;
  const auto filled = [](const Value& value) {
    if (on_one_line(value.string()).empty()) {
      value.refuse(msg("result.no-name"));
    }
    return value.string();
  };
  const auto number = [](const Value& value) {
    return value.is_string() ? value.string()
                             : std::to_string(value.long_number(0, largest_school_number));
  };
  const std::string name = fields.required("name", filled).value_or("");
  return Pupil::tidied(name, fields.or_empty("number", number));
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
  if (name_key(left.name) == name_key(right.name)) {
    return Likeness::Name;
  }
  const bool same_order = plain_lower(name_key(left.name)) == plain_lower(name_key(right.name));
  return same_order ? Likeness::PlainName : Likeness::ShuffledName;
}

std::string name_key(std::string_view name) {
  const std::string lower = turkish_lower(on_one_line(name));
  std::string key;
  for (const std::string_view word : split_at(lower, " ,.-")) {
    key.append(word).append(" ");
  }
  return key;
}

bool comes_before(const Pupil& left, const Pupil& right) {
  return alphabet_places(left.name) < alphabet_places(right.name);
}

}  // namespace mangala
