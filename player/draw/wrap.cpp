#include "draw/wrap.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace mangala::view {
namespace {

Font font_of(LetterStyle style, Font font) {
  return {font.size, font.bold || style.bold, font.italic || style.italic};
}

Font font_beneath(const Styled& text, Font font) {
  font.bold = font.bold && std::none_of(text.styles.begin(), text.styles.end(),
                                        [](LetterStyle style) { return style.bold; });
  return font;
}

float width_of(Canvas& canvas, const Styled& text, Font font) {
  if (text.styles.empty()) {
    return canvas.measure(text.words, font);
  }
  float width = 0;
  for (const Styled& run : text.runs()) {
    width += canvas.measure(run.words, font_of(run.style_at(0), font));
  }
  return width;
}

Styled with_bullets(const Styled& text) {
  if (text.styles.empty()) {
    return text;
  }
  Styled shown;
  for (const Styled& run : text.runs()) {
    const bool is_dash = run.style_at(0).marker && trimmed(run.words) == "-";
    shown.append(is_dash ? "• " : run.words, run.style_at(0));
  }
  return shown;
}

/// Up to the end of the paragraph.
bool is_mostly_right_to_left(std::string_view words) {
  int lead = 0;
  for (words = words.substr(0, words.find('\n')); !words.empty();) {
    const auto byte = static_cast<unsigned char>(words.front());
    words.remove_prefix(1);
    // The letters of Hebrew and Arabic begin with these bytes, and other alphabets' with lower
    // ones.
    if (byte >= 0xD6 && byte <= 0xDF) {
      ++lead;
    } else if ((byte >= 'A' && byte <= 'z') || (byte >= 0xC3 && byte < 0xD6)) {
      --lead;
    }
  }
  return lead > 0;
}

/// The longest start of the word that fits; always at least one character.
Styled fitting_start(Canvas& canvas, const Styled& word, Font font, float width) {
  const std::string_view bytes = word.words;
  std::size_t end = 0;
  while (end < bytes.size()) {
    const std::size_t next = end + first_character(bytes.substr(end)).bytes.size();
    if (end > 0 && width_of(canvas, word.part(0, next), font) > width) {
      break;
    }
    end = next;
  }
  return word.part(0, end);
}

/// A Turkish ordinal, as in "3. kuyu", would read as a full stop at the end of a line.
bool starts_with_ordinal(std::string_view text) {
  const std::size_t digits = text.find_first_not_of("0123456789");
  return digits > 0 && digits < text.size() && text.substr(digits).size() > 2 &&
         text.substr(digits, 2) == ". " && text[digits + 2] >= 'a' && text[digits + 2] <= 'z';
}

/// What goes on a line as one piece, from this byte on.
Styled word_at(Canvas& canvas, const Styled& text, std::size_t at, Font font, float width) {
  constexpr std::size_t longest_measured_word = 200;
  const std::string_view rest = std::string_view(text.words).substr(at);
  const auto up_to_space = [&](std::size_t from) {
    return text.part(at, rest.find_first_of(" \n\r\t", from));
  };
  Styled word = up_to_space(0);
  if (starts_with_ordinal(rest) && !text.style_at(at).marker) {
    const Styled with_noun = up_to_space(word.words.size() + 1);
    word = width_of(canvas, with_noun, font) <= width ? with_noun : word;
  }
  const bool is_too_long =
      word.words.size() > longest_measured_word || width_of(canvas, word, font) > width;
  return is_too_long ? fitting_start(canvas, word, font, width) : word;
}

}  // namespace

float Line::width(Canvas& canvas) const {
  return indent + width_of(canvas, text, font);
}

void Line::draw(Canvas& canvas, Point baseline, Color color) const {
  baseline.x += is_right_to_left ? 0 : indent;
  std::vector<Styled> runs = text.runs();
  if (is_right_to_left) {
    std::reverse(runs.begin(), runs.end());
  }
  for (const Styled& run : runs) {
    const Font face = font_of(run.style_at(0), font);
    canvas.text(baseline, run.words, face, color);
    baseline.x += &run == &runs.back() ? 0 : canvas.measure(run.words, face);
  }
}

std::vector<Line> wrap(Canvas& canvas, const Styled& text, Font font, float width) {
  const Styled shown = with_bullets(text);
  const std::string_view bytes = shown.words;
  font = font_beneath(shown, font);
  std::vector<Line> lines(bytes.empty() ? 0 : 1, {{}, font, 0, is_mostly_right_to_left(bytes)});
  float hanging = 0;
  for (std::size_t at = 0; at < bytes.size();) {
    if (static_cast<unsigned char>(bytes[at]) <= ' ') {
      if (bytes[at++] == '\n') {
        lines.push_back({{}, font, 0, is_mostly_right_to_left(bytes.substr(at))});
        hanging = 0;
      }
      continue;
    }
    const Styled word = word_at(canvas, shown, at, font, width - hanging);
    const bool opens_line = lines.back().text.words.empty();
    // The whole line is measured, since the rounded widths of its words add up to less.
    Line longer = lines.back();
    longer.text.append(opens_line ? "" : " ", shown.style_at(at - 1));
    longer.text.append(word);
    if (opens_line || longer.width(canvas) <= width) {
      lines.back() = std::move(longer);
    } else {
      lines.push_back({word, font, hanging, longer.is_right_to_left});
    }
    if (opens_line && word.style_at(0).marker) {
      hanging = canvas.measure(word.words + " ", font);
    }
    at += word.words.size();
  }
  return lines;
}

Line fit_line(Canvas& canvas, const Styled& text, Font font, float width) {
  constexpr std::size_t longest_line = 200;
  Line line{with_bullets(text), font_beneath(text, font)};
  std::string& words = line.text.words;
  words = shortened(words, longest_line);
  std::replace_if(
      words.begin(), words.end(),
      [](char letter) { return static_cast<unsigned char>(letter) < ' '; }, ' ');
  if (line.width(canvas) > width + 1) {
    line.text = fitting_start(canvas, line.text, line.font, width - canvas.measure("…", line.font));
    line.text.append("…");
  }
  return line;
}

}  // namespace mangala::view
