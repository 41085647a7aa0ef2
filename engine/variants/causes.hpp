#pragma once

#include <optional>
#include <vector>

#include "rules/rule_set.hpp"

namespace mangala {

/// The same pits, tried under several rule sets. Each is sown by whoever is to move on that board,
/// and is passed over on a board where it is illegal.
struct Trial {
  /// Empty for each rule set's own start.
  std::optional<Position> start;
  std::vector<Pit> moves;
};

/// The rules may be a mixture of two sets that has no way to score.
Position start_of(const RuleSet& rules, const Trial& trial);

/// Whether `validate` accepts the position.
bool is_possible(const Position& position, const RuleSet& rules);

/// The board before the first pit and after each. Empty if the start is impossible under the rules.
std::vector<Position> course_of(const RuleSet& rules, const Trial& trial);

/// The fewest of `own`'s switches that `other` must adopt for the trial to run as it does under
/// `own`, from where the two last agreed. Empty if it ends the same already.
std::vector<Switch> deciding_switches(const RuleSet& own, const RuleSet& other, const Trial& trial);

/// True if the trial can start under both and ends differently, and ends the same once the switch
/// is made equal, whichever of the two gives way.
bool differs_by_switch_alone(const RuleSet& one, const RuleSet& other, Switch which,
                             const Trial& trial);

}  // namespace mangala
