#include "compose/games.hpp"

#include <algorithm>
#include <limits>

#include "base/dice.hpp"
#include "rules/position.hpp"

namespace mangala {
namespace {

/// Play without stores can go on for very long before a position comes again.
constexpr std::size_t longest_game = 300;
/// A player misjudges each move by up to this many stones.
constexpr int misjudgement = 4;
constexpr int parts_of_a_stone = 16;

Pit plausible_move(const PackedRules& rules, const PackedBoard& board, SeededDice& dice) {
  Pit best;
  int most = std::numeric_limits<int>::min();
  for (const Pit pit : row_pits(rules.rules().pits)) {
    if (!rules.can_play(board, pit)) {
      continue;
    }
    const int luck = dice.below(misjudgement * parts_of_a_stone);
    const int worth = worth_at_a_glance(rules, board, pit) * parts_of_a_stone + luck;
    if (worth > most) {
      most = worth;
      best = pit;
    }
  }
  return best;
}

void follow(const PackedMove& move, Position& position) {
  for (const Side side : both_sides) {
    position.set_stones(Hole::store(side), position.store(side) + move.gain[index_of(side)]);
    for (const Pit pit : row_pits(position.pits())) {
      const PackedBoard::Lane lane = PackedBoard::lane(side, pit);
      position.set_stones({side, pit}, move.after.stones(lane));
      position.set_castle({side, pit}, ((move.after.castle_lanes() >> lane) & 1U) != 0);
    }
  }
  position.set_to_move(move.ends_game() ? std::nullopt : std::optional(move.after.mover()));
}

bool ends_by_repetition(const RuleSet& rules, const PlausibleGame& game, const Position& next) {
  const auto before_last_gain =
      std::find_if(game.positions.rbegin(), game.positions.rend(), [&](const Position& earlier) {
        return earlier.store(Side::South) != next.store(Side::South) ||
               earlier.store(Side::North) != next.store(Side::North);
      });
  return std::count(game.positions.rbegin(), before_last_gain, next) + 1 >= rules.occurrences;
}

}  // namespace

int worth_at_a_glance(const PackedRules& rules, const PackedBoard& board, Pit pit) {
  const PackedMove move = rules.play(board, pit);
  const int own = move.net_gain(board.mover());
  if (move.ends_game()) {
    return own;
  }
  int best_next = std::numeric_limits<int>::min();
  for (const Pit next : row_pits(rules.rules().pits)) {
    if (rules.can_play(move.after, next)) {
      best_next = std::max(best_next, rules.play(move.after, next).net_gain(move.after.mover()));
    }
  }
  return move.after.mover() == board.mover() ? own + best_next : own - best_next;
}

PlausibleGame plausible_game(const RuleSet& rules, std::uint64_t seed) {
  Position position = start_position(rules);
  PackedBoard board(position);
  const PackedRules packed(rules, board.stones_in_play());
  SeededDice dice(seed);
  PlausibleGame game;
  while (position.to_move() && !decided_winner(position) && game.moves.size() < longest_game &&
         !ends_by_repetition(rules, game, position)) {
    game.positions.push_back(position);
    game.moves.push_back(plausible_move(packed, board, dice));
    const PackedMove move = packed.play(board, game.moves.back());
    follow(move, position);
    board = move.after;
  }
  return game;
}

}  // namespace mangala
