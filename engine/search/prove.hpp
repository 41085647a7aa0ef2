#pragma once

#include "mangala/prove.hpp"

namespace mangala {

/// Like `prove`, but leaves out `correct_moves`, whose slower members can cost far more to find.
Proof prove_fastest(const RuleSet& rules, const Position& position, const Goal& goal,
                    Budget budget);

/// Whether `side` can force a win in at most `max_goal_moves` moves, whoever is to move.
Answer can_force_win(const RuleSet& rules, const Position& position, Side side, Budget budget);

}  // namespace mangala
