#pragma once

#include "rules/game_record.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

inline GameRecord random_game(Random& random, const RuleSet& rules, const Position& start,
                              int most_moves) {
  GameRecord game(rules, start);
  for (int move = 0; move < most_moves && game.position().to_move(); ++move) {
    game.play(random.pick(legal_moves(rules, game.position())));
  }
  return game;
}

}  // namespace mangala::test
