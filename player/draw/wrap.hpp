#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "draw/canvas.hpp"

namespace mangala::view {

/// Breaks text at spaces and line breaks, and inside a word that is wider than the line.
std::vector<std::string> wrap(Canvas& canvas, std::string_view text, Font font, float width);

/// The text on one line, cut with an ellipsis if it is wider than `width`.
std::string fit_line(Canvas& canvas, std::string_view text, Font font, float width);

}  // namespace mangala::view
