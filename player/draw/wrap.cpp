#include "draw/wrap.hpp"

#include "base/unicode.hpp"

namespace mangala::view {
namespace {

/// The bytes of the longest start of the word that fits; always at least one character.
std::size_t fitting_bytes(Canvas& canvas, std::string_view word, Font font, float width) {
  std::size_t end = 0;
  while (end < word.size()) {
    const std::size_t next = end + first_character(word.substr(end)).bytes.size();
    if (end > 0 && canvas.measure(word.substr(0, next), font) > width) {
      break;
    }
    end = next;
  }
  return end;
}

std::string_view first_word(std::string_view text, std::size_t from = 0) {
  return text.substr(0, text.find_first_of(" \n\r\t", from));
}

/// A Turkish ordinal, as in "3. kuyu", would read as a full stop at the end of a line.
bool starts_with_ordinal(std::string_view text) {
  const std::size_t digits = text.find_first_not_of("0123456789");
  return digits > 0 && digits < text.size() && text.substr(digits).size() > 2 &&
         text.substr(digits, 2) == ". " && text[digits + 2] >= 'a' && text[digits + 2] <= 'z';
}

}  // namespace

std::vector<std::string> wrap(Canvas& canvas, std::string_view text, Font font, float width) {
  constexpr std::size_t longest_measured_word = 200;
  std::vector<std::string> lines(text.empty() ? 0 : 1);
  while (!text.empty()) {
    if (static_cast<unsigned char>(text.front()) <= ' ') {
      if (text.front() == '\n') {
        lines.emplace_back();
      }
      text.remove_prefix(1);
      continue;
    }
    std::string_view word = first_word(text);
    if (starts_with_ordinal(text)) {
      const std::string_view with_noun = first_word(text, word.size() + 1);
      word = canvas.measure(with_noun, font) <= width ? with_noun : word;
    }
    if (word.size() > longest_measured_word || canvas.measure(word, font) > width) {
      word = word.substr(0, fitting_bytes(canvas, word, font, width));
    }
    // The whole line is measured, since the rounded widths of its words add up to less.
    std::string longer = (lines.back().empty() ? "" : lines.back() + " ").append(word);
    if (lines.back().empty() || canvas.measure(longer, font) <= width) {
      lines.back() = std::move(longer);
    } else {
      lines.emplace_back(word);
    }
    text.remove_prefix(word.size());
  }
  return lines;
}

std::string fit_line(Canvas& canvas, std::string_view text, Font font, float width) {
  constexpr std::size_t longest_line = 200;
  std::string line = shortened(text, longest_line);
  std::replace_if(
      line.begin(), line.end(),
      [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
  if (canvas.measure(line, font) <= width + 1) {
    return line;
  }
  const float room = width - canvas.measure("…", font);
  return line.substr(0, fitting_bytes(canvas, line, font, room)) + "…";
}

}  // namespace mangala::view
