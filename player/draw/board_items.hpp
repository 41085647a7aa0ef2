#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "draw/board_layout.hpp"
#include "draw/ui.hpp"

// What a board needs to stand among the widgets of a screen.

namespace mangala::view {

/// Its smallest text follows the learner's text size.
BoardShape shape_on_screen(const Ui& ui, int pits, Side bottom, bool labels = true);

/// What the ids of a board's holes start with, where there are several boards.
std::string numbered_board_prefix(std::size_t board);

/// Makes each hole of a drawn board a control, whose id is the prefix and the hole. The keyboard's
/// focus starts in `first`'s row. `repeats` is as in Item.
void add_hole_items(Ui& ui, const BoardLayout& layout, const Position& position,
                    const std::string& prefix, Side first,
                    const std::function<Action(Hole)>& action_of, bool repeats = false);

}  // namespace mangala::view
