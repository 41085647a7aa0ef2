#pragma once

#include <functional>
#include <optional>

#include "screens/analysis.hpp"

namespace mangala::view {

/// The analysis board's list of the book's moves at the end of the game, and the best line.
void draw_opening_panel(Ui& ui, Rect& column, Context& context, const GameRecord& game,
                        const SideNames& names, const std::function<void(Hole)>& sow);

/// The way to the drill. Empty if the rules have no book.
std::optional<Button> opening_drill_button(Context& context, const RuleSet& rules);

}  // namespace mangala::view
