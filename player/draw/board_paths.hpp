#pragma once

#include <string>
#include <vector>

#include "draw/board.hpp"

namespace mangala::view {

/// Points along a curve that bulges to the right of its direction by `bend`.
std::vector<Point> curve(Point from, Point to, float bend, int segments);

/// The type of a board's badges: small enough for two of them to stand in one pit.
Font badge_font(const BoardLayout& layout);
void draw_badge(Canvas& canvas, Rect box, const std::string& words, Font font, const Theme& theme);

/// Numbers the stones of the picture's two paths. Returns the places that the numbers take.
std::vector<Rect> draw_paths(Canvas& canvas, const BoardLayout& layout, const BoardPicture& picture,
                             const Theme& theme);

/// One line with a sample of each path's badge, and what it stands for.
void draw_path_key(Canvas& canvas, Rect row, Font font, const Theme& theme,
                   const std::string& right, const std::string& mistaken);

}  // namespace mangala::view
