#pragma once

#include "draw/ui.hpp"
#include "screens/compare_state.hpp"

namespace mangala::view {

/// The part of the comparison screen that scrolls: the shared board where there is room for it,
/// the status, and a card for each rule set.
void draw_compared_boards(Ui& ui, Rect& column, CompareState& state);

}  // namespace mangala::view
