#include "match/whole_game.hpp"

#include "rules/rule_set.hpp"

namespace mangala {

bool stops_when_decided(const RuleSet& rules) {
  return outlasts_an_empty_row(rules);
}

bool has_ended(const GameRecord& game) {
  return !game.position().to_move() || (stops_when_decided(game.rules()) && !game.moves().empty() &&
                                        decided_winner(game.position()));
}

}  // namespace mangala
