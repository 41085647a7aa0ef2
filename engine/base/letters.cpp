#include "base/letters.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "base/pasted.hpp"
#include "base/unicode.hpp"

namespace mangala {
namespace {

using Replacements = std::initializer_list<std::pair<std::string_view, std::string_view>>;

std::string replaced(std::string text, Replacements replacements) {
  for (const auto& [from, to] : replacements) {
    std::string changed;
    std::size_t done = 0;
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
      changed.append(text, done, at - done).append(to);
      done = at + from.size();
    }
    if (done > 0) {
      text = changed.append(text, done);
    }
  }
  return text;
}

std::string words_joined(std::string_view text, char separator) {
  std::string joined;
  for (const std::string_view word : split_at(text, " ")) {
    joined.append(joined.empty() ? 0 : 1, separator).append(word);
  }
  return joined;
}

}  // namespace

std::vector<std::string> characters_of(std::string_view utf8) {
  std::vector<std::string> characters;
  while (!utf8.empty()) {
    const Character character = take_character(utf8);
    characters.emplace_back(character.code == no_character ? "\uFFFD" : character.bytes);
  }
  return characters;
}

std::vector<std::string_view> split_at(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  std::size_t start = text.find_first_not_of(separators);
  while (start != std::string_view::npos) {
    const std::size_t end = text.find_first_of(separators, start);
    parts.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return parts;
}

bool is_ascii_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

bool is_all_digits(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), is_ascii_digit);
}

bool is_control_character(std::string_view character) {
  return character < " " || (character >= "\x7F" && character < "\u00A0");
}

std::string on_one_line(std::string_view utf8) {
  std::string line;
  for (const std::string& character : characters_of(without_unseen_marks(utf8))) {
    line += is_control_character(character) ? " " : character;
  }
  return with_joined_accents(words_joined(line, ' '));
}

std::string with_joined_accents(std::string_view utf8) {
  // Sorting a run of marks takes the square of its length, and no field may be this long.
  constexpr std::size_t most_bytes = 65536;
  // Nothing before U+0300, the first mark, ever changes.
  const bool may_change = std::any_of(
      utf8.begin(), utf8.end(), [](char byte) { return static_cast<unsigned char>(byte) >= 0xCC; });
  return may_change && utf8.size() <= most_bytes ? as_nfc(utf8) : std::string(utf8);
}

std::string turkish_lower(std::string_view utf8) {
  return unicode_lower(
      replaced(with_joined_accents(utf8), {{"I", "ı"}, {"İ", "i"}, {"i\u0307", "i"}}));
}

std::string plain_lower(std::string_view utf8) {
  std::string plain;
  for (const std::string& character : characters_of(turkish_lower(utf8))) {
    const std::string parts = character.size() == 1 ? character : as_nfd(character);
    const bool is_accented_latin = parts.front() >= 'a' && parts.front() <= 'z';
    plain += is_accented_latin ? parts.substr(0, 1) : character;
  }
  return replaced(plain, {{"ı", "i"}});
}

std::string safe_file_stem(std::string_view utf8) {
  constexpr std::size_t most_bytes = 150;
  std::string words;
  for (const std::string& character : characters_of(utf8)) {
    const std::string lower = ascii_lower(character);
    // From À to the end of the two-byte characters are the Latin, Cyrillic and Arabic letters.
    const bool is_letter =
        (lower >= "a" && lower <= "z") || (character.size() == 2 && character >= "À");
    if (words.size() < most_bytes) {
      words += is_letter || is_all_digits(character) ? character : " ";
    }
  }
  return words_joined(words, '-');
}

}  // namespace mangala
