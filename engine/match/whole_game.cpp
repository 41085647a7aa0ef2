#include "match/whole_game.hpp"

#include <algorithm>

#include "rules/rule_set.hpp"

namespace mangala {
namespace {

constexpr std::uint64_t nodes_before_repetition = 20'000;

std::vector<Move> moves_that_repeat(GameRecord game) {
  std::vector<Move> moves;
  for (const Pit pit : legal_moves(game.rules(), game.position())) {
    if (const Move& move = game.play(pit); ended_by_repetition(move)) {
      moves.push_back(move);
    }
    game.take_back();
  }
  return moves;
}

}  // namespace

bool stops_when_decided(const RuleSet& rules) {
  return outlasts_an_empty_row(rules);
}

bool has_ended(const GameRecord& game) {
  return !game.position().to_move() || (stops_when_decided(game.rules()) && !game.moves().empty() &&
                                        decided_winner(game.position()));
}

Outlook final_outlook(const Move& move) {
  return exact_outlook(move.after.store(move.mover) - move.after.store(opponent(move.mover)));
}

bool can_end_by_repetition(const GameRecord& game) {
  return !moves_that_repeat(game).empty();
}

std::vector<MoveValue> assess_in_game(const GameRecord& game, Budget budget) {
  std::vector<MoveValue> values = assess(game.rules(), game.position(), budget);
  const std::vector<Move> repeating = moves_that_repeat(game);
  for (const Move& move : repeating) {
    for (MoveValue& value : values) {
      value.outlook = value.pit == move.pit ? final_outlook(move) : value.outlook;
    }
  }
  if (!repeating.empty()) {
    std::stable_sort(values.begin(), values.end(),
                     [](const MoveValue& one, const MoveValue& other) {
                       return std::pair(one.outlook.margin, one.outlook.exact) >
                              std::pair(other.outlook.margin, other.outlook.exact);
                     });
  }
  return values;
}

ComputerMove choose_move_in_game(const GameRecord& game, Level level, std::uint64_t seed,
                                 const std::atomic<bool>* cancel) {
  const bool plays_to_win =
      level == Level::Medium || level == Level::Hard || level == Level::Perfect;
  if (plays_to_win && can_end_by_repetition(game)) {
    return {assess_in_game(game, {nodes_before_repetition, cancel}).front().pit};
  }
  return choose_move(game.rules(), game.position(), level, seed, cancel);
}

}  // namespace mangala
