#pragma once

#include <vector>

#include "draw/canvas.hpp"
#include "i18n/styled.hpp"

namespace mangala::view {

/// One line of words, ready to draw.
struct Line {
  Styled text;
  /// Of the words that have no style of their own.
  Font font;
  /// The later lines of a list's item stand under its first word.
  float indent = 0;
  /// Its paragraph is mostly in Arabic or Hebrew letters.
  bool is_right_to_left = false;

  [[nodiscard]] float width(Canvas& canvas) const;
  void draw(Canvas& canvas, Point baseline, Color color) const;
};

// In a bold font, a text with bold words has only those in bold, so that they still stand out.

/// Breaks text at spaces and line breaks, and inside a word that is wider than the line.
std::vector<Line> wrap(Canvas& canvas, const Styled& text, Font font, float width);

/// The text on one line, cut with an ellipsis if it is wider than `width`.
Line fit_line(Canvas& canvas, const Styled& text, Font font, float width);

}  // namespace mangala::view
