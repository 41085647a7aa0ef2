#include "variants/natural_positions.hpp"

#include "base/dice.hpp"
#include "rules/events.hpp"
#include "rules/position.hpp"
#include "search/meter.hpp"
#include "variants/causes.hpp"

namespace mangala {
namespace {

/// Play without stores can cycle.
constexpr int most_moves_for_each_pit = 25;

/// A player who likes stones and repeat turns, but does not look ahead and often overlooks them.
Position after_casual_move(const RuleSet& rules, const Position& position, SeededDice& dice,
                           Meter& meter) {
  constexpr int whim = 5;
  Position chosen = position;
  int most_appeal = -1;
  for (const Pit pit : legal_moves(rules, position)) {
    meter.count_node();
    const Move move = play(rules, position, pit);
    const int appeal = gained_by(move) + (fired(move, Rule::RepeatTurn) ? 1 : 0) + dice.below(whim);
    if (appeal > most_appeal) {
      most_appeal = appeal;
      chosen = move.after;
    }
  }
  return chosen;
}

}  // namespace

std::vector<Position> natural_positions(const RuleSet& one, const RuleSet& other, Budget budget) {
  std::vector<Position> positions;
  if (one.pits != other.pits) {
    return positions;
  }
  SeededDice dice(1);
  Meter meter(budget);
  try {
    for (bool ones_game = true;; ones_game = !ones_game) {
      const RuleSet& rules = ones_game ? one : other;
      Position position = start_of(rules, {});
      for (int moves = 0; moves < most_moves_for_each_pit * rules.pits && position.to_move() &&
                          is_possible(position, ones_game ? other : one);
           ++moves) {
        positions.push_back(position.to_move() == Side::South ? position
                                                              : with_sides_swapped(position));
        position = after_casual_move(rules, position, dice, meter);
      }
    }
  } catch (const SearchStopped&) {
    return positions;
  }
}

}  // namespace mangala
