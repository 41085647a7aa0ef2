#pragma once

#include <vector>

#include "mangala/prove.hpp"
#include "variants/switches.hpp"

namespace mangala {

/// Enough to settle most endgames of a dozen stones, in a few milliseconds.
inline constexpr std::uint64_t best_move_nodes = 40'000;

/// The moves with the best final margin, or failing that with the best result, in pit order.
/// Empty unless that is proved within the budget.
std::vector<Pit> proved_best_moves(const RuleSet& rules, const Position& position, Budget budget);

/// "The best move differs. Kalah: pit 3; Kale: pit 5." Empty unless two of the rule sets
/// are proved to have no best move in common. The budget is for each rule set.
Message describe_best_moves(const std::vector<NamedRules>& variants, const Position& position,
                            Budget budget);

}  // namespace mangala
