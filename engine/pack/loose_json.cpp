#include "pack/loose_json.hpp"

#include <algorithm>

#include "base/pasted.hpp"

namespace mangala {
namespace {

/// The bytes of the string or comment that starts the text, or else 1.
std::size_t token_length(std::string_view text) {
  std::size_t last = 0;
  if (text.starts_with("//")) {
    last = text.find_first_of("\r\n");
  } else if (text.starts_with("/*")) {
    last = std::min(text.find("*/", 2), text.size()) + 1;
  } else if (text.starts_with('"')) {
    for (last = 1; last < text.size() && text[last] != '"'; ++last) {
      last += text[last] == '\\' ? 1U : 0U;
    }
  }
  return std::min(last, text.size()) + 1;
}

}  // namespace

std::string without_extras(std::string_view utf8) {
  std::string text(utf8);
  blank_code_fence(text);
  const auto is_one_of = [](char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
  };
  char previous = '[';
  // The comma just before this place, if a value came before it.
  char* comma = nullptr;
  for (std::string_view rest = text; !rest.empty();
       rest.remove_prefix(std::min(token_length(rest), rest.size()))) {
    char& letter = text[text.size() - rest.size()];
    if (static_cast<unsigned char>(letter) > 0x7F) {
      std::fill_n(&letter, odd_space_length(rest), ' ');
    }
    if (!is_one_of(letter, " \t\r\n/")) {
      if (comma != nullptr && is_one_of(letter, "]}")) {
        *comma = ' ';
      }
      comma = letter == ',' && !is_one_of(previous, "[{,:") ? &letter : nullptr;
      previous = letter;
    }
  }
  return text;
}

}  // namespace mangala
