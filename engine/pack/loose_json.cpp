#include "pack/loose_json.hpp"

#include <algorithm>

#include "base/pasted.hpp"

namespace mangala {
namespace {

/// With both quotation marks. One that is not closed ends with its line.
std::size_t quoted_length(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != '"' && text[at] != '\n') {
    at += text[at] == '\\' ? 2U : 1U;
  }
  return std::min(at + 1, text.size());
}

/// 0 unless a comment starts the text, and npos if it never ends.
std::size_t comment_length(std::string_view text) {
  if (text.starts_with("//")) {
    return std::min(text.find_first_of("\r\n"), text.size());
  }
  if (text.starts_with("/*")) {
    const std::size_t end = text.find("*/", 2);
    return end == std::string_view::npos ? end : end + 2;
  }
  return 0;
}

bool is_one_of(char letter, std::string_view letters) {
  return letters.find(letter) != std::string_view::npos;
}

}  // namespace

StrictJson make_strict(std::string_view utf8) {
  StrictJson strict{std::string(utf8)};
  std::string& text = strict.text;
  blank_code_fence(text);
  char previous = '[';
  // The comma just before this place, if a value came before it.
  char* comma = nullptr;
  for (std::size_t at = 0; at < text.size();) {
    const char letter = text[at];
    const std::string_view rest = std::string_view(text).substr(at);
    const std::size_t comment = comment_length(rest);
    if (comment == std::string_view::npos) {
      break;
    }
    if (is_one_of(letter, " \t\r\n")) {
      ++at;
    } else if (const std::size_t blanks = comment + odd_space_length(rest); blanks > 0) {
      strict.had_comments = strict.had_comments || comment > 0;
      std::fill_n(&text[at], blanks, ' ');
      at += blanks;
    } else {
      if (comma != nullptr && is_one_of(letter, "]}")) {
        *comma = ' ';
      }
      comma = letter == ',' && !is_one_of(previous, "[{,:") ? &text[at] : nullptr;
      previous = letter;
      at += letter == '"' ? quoted_length(rest) : 1;
    }
  }
  return strict;
}

}  // namespace mangala
