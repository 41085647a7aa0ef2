#pragma once

#include "mangala/rules.hpp"

namespace mangala {

inline constexpr int castle_stones = 3;

/// The hole that the mover sows after this one.
Hole next_hole(const RuleSet& rules, Side mover, Hole hole);

/// Who gets the stones left in `row` when the mover's move has emptied the other.
Side leftovers_taker(const RuleSet& rules, Side row, Side mover);

}  // namespace mangala
