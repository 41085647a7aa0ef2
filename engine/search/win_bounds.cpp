#include "search/win_bounds.hpp"

#include "rules/rule_set.hpp"
#include "rules/sowing.hpp"

namespace mangala {

WinBounds::WinBounds(const RuleSet& rules)
    : leftovers_(rules.leftovers),
      leave_one_(rules.leave_one),
      takes_pits_(has_rule(rules, Rule::Pairing) || has_rule(rules, Rule::EmptyPitCapture)),
      has_castles_(rules.castles > 0),
      sowings_a_turn_(has_rule(rules, Rule::RepeatTurn) ? 2 : 1) {
  for (int pit = 0; pit < rules.pits - 2; ++pit) {
    early_pits_ = early_pits_ << 8U | 0xFFU;
  }
  for (std::size_t index = 0; index < reaches_.size(); ++index) {
    const int moves = static_cast<int>(index / 2);
    const int turns = static_cast<int>(index) - moves;
    reaches_[index] = {reach(rules, moves, turns, 1), reach(rules, moves, turns, 2)};
  }
}

WinBounds::Reach WinBounds::reach(const RuleSet& rules, int moves, int turns, int laps) const {
  const int lap = 2 * rules.pits + (rules.sow_store ? 1 : 0);
  const int sowings = moves + sowings_a_turn_ * turns;
  int extra = 0;
  int sowings_so_far = sowings_a_turn_ * (turns - moves - 1);
  for (int move = 0; move < moves; ++move) {
    sowings_so_far += sowings_a_turn_ + 1;
    extra += has_castles_ ? laps * (sowings - sowings_so_far) : 0;
    const int last_stone = has_rule(rules, Rule::EmptyPitCapture) ? 1 : 0;
    extra += (rules.sow_store ? laps : 0) +
             (takes_pits_ ? laps * sowings_so_far + last_stone : castle_stones);
  }
  const int defenders_laps = sowings_a_turn_ > 1 ? 1 : laps;
  return {.attackers_lift = LongRow<1>::lift(laps * (lap + 1 - sowings_so_far) + 1),
          .defenders_lift = LongRow<1>::lift(defenders_laps * lap - laps * (sowings - 1) + 1),
          .extra = extra,
          .tolls_a_castle = laps * sowings};
}

}  // namespace mangala
