#pragma once

#include "draw/board.hpp"

namespace mangala::view {

/// Draws what lies on top of the stones: highlights, the author's marks and the counted paths.
void draw_board_overlay(Canvas& canvas, const BoardLayout& layout, const BoardPicture& picture,
                        const Theme& theme, Language language);

}  // namespace mangala::view
