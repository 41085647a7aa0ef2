#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "mangala/rules.hpp"

namespace mangala {

inline constexpr int castle_stones = 3;

/// The hole that the mover sows after this one.
Hole next_hole(const RuleSet& rules, Side mover, Hole hole);

/// Whether that many stones, sown from the pit, go as far as the opponent's pit `target`.
constexpr bool sowing_reaches(const RuleSet& rules, Pit pit, int stones, Pit target) {
  const int steps = stones - (rules.leave_one && stones > 1 ? 1 : 0);
  return target.number <= rules.pits &&
         steps >= rules.pits - pit.number + (rules.sow_store ? 1 : 0) + target.number;
}

constexpr bool is_two_or_three(int stones) {
  return stones == 2 || stones == 3;
}

/// Who gets the stones left in `row` when the mover's move has emptied the other.
Side leftovers_taker(const RuleSet& rules, Side row, Side mover);

/// Stones that somebody would take by a rule. With none, they hold that the last stone does
/// nothing.
struct Claim {
  Rule rule = Rule::Pairing;
  std::vector<std::pair<Hole, int>> stones;
};

/// Ways of playing that no switch gives. Each is shown the move as far as it has got.
struct Deviation {
  /// The hole that is sown after this one.
  Hole (*next)(const RuleSet& rules, const Move& move, Hole hole) = nullptr;
  /// What is taken once the last stone has fallen; empty to leave that to the rules.
  std::optional<Claim> (*claim)(const RuleSet& rules, const Move& move) = nullptr;
  /// Whether the mover goes again though the rules give no repeat turn.
  bool (*again)(const Move& move) = nullptr;
};

/// Checks neither the rules nor the position. The move must be legal.
Move play_deviating(const RuleSet& rules, const Position& position, Pit pit,
                    const Deviation& deviation);

}  // namespace mangala
