#pragma once

#include <algorithm>
#include <map>
#include <string>

#include "mangala/notation.hpp"
#include "rules/position.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

/// Minimax over the plain move, with no pruning.
class Minimax {
 public:
  explicit Minimax(const RuleSet& rules) : rules_(rules) {}

  /// That side's final store less the other's.
  int margin(Position position, Side side) {
    const int lead = position.store(side) - position.store(opponent(side));
    if (!position.to_move()) {
      return lead;
    }
    for (const Side each : both_sides) {
      position.set_stones(Hole::store(each), 0);
    }
    return lead + (position.to_move() == side ? 1 : -1) * best_margin(position);
  }

  int margin_after(const Position& position, Pit pit) {
    return margin(play(rules_, position, pit).after, *position.to_move());
  }

 private:
  int best_margin(const Position& position) {
    const std::string key = to_string(position);
    if (const auto found = known_.find(key); found != known_.end()) {
      return found->second;
    }
    int best = -max_stones;
    for (const Pit pit : legal_moves(rules_, position)) {
      best = std::max(best, margin_after(position, pit));
    }
    return known_[key] = best;
  }

  RuleSet rules_;
  std::map<std::string, int> known_;
};

struct SmallGame {
  RuleSet rules;
  Position position;
};

/// Any switches, and a position that cannot cycle and is small enough for Minimax.
inline SmallGame small_game(Random& random) {
  for (;;) {
    const RuleSet rules = random.any_rules();
    Position position = random.position(rules, rules.pits > 3 ? 1 : 4);
    const int most_stones = rules.pits > 3 ? 11 - rules.pits + (rules.pits > 6 ? 2 : 0) : 11;
    const int stones = stones_in_play(position);
    const int castles = castles_owned(position, Side::South) + castles_owned(position, Side::North);
    if (stones <= most_stones && (rules.sow_store || castles > 0)) {
      return {rules, position};
    }
  }
}

}  // namespace mangala::test
