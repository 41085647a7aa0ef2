#include "base/unicode.hpp"

namespace mangala {
namespace {

std::string with_alphabet(std::string_view text, char from, char to) {
  std::string changed(text);
  for (char& letter : changed) {
    if (letter >= from && letter <= from + ('z' - 'a')) {
      letter = static_cast<char>(letter - from + to);
    }
  }
  return changed;
}

}  // namespace

Character take_character(std::string_view& utf8) {
  // Most of any pack is ASCII, and a call to the library for each byte slows its loading.
  const char32_t byte = static_cast<unsigned char>(utf8.front());
  const Character character =
      byte < 0x80 ? Character{utf8.substr(0, 1), byte} : first_character(utf8);
  utf8.remove_prefix(character.bytes.size());
  return character;
}

std::size_t valid_length(std::string_view bytes) {
  std::size_t length = 0;
  while (!bytes.empty()) {
    const Character character = take_character(bytes);
    if (character.code == no_character) {
      break;
    }
    length += character.bytes.size();
  }
  return length;
}

std::size_t count_characters(std::string_view utf8) {
  std::size_t count = 0;
  for (; !utf8.empty(); ++count) {
    take_character(utf8);
  }
  return count;
}

std::string shortened(std::string_view utf8, std::size_t characters) {
  std::string_view rest = utf8;
  for (; characters > 0 && !rest.empty(); --characters) {
    take_character(rest);
  }
  return std::string(utf8.substr(0, utf8.size() - rest.size())) + (rest.empty() ? "" : "…");
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) {
    return {};
  }
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string ascii_lower(std::string_view text) {
  return with_alphabet(text, 'A', 'a');
}

std::string ascii_upper(std::string_view text) {
  return with_alphabet(text, 'a', 'A');
}

}  // namespace mangala
