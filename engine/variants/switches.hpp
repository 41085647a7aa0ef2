#pragma once

#include <vector>

#include "i18n/message.hpp"
#include "rules/rule_set.hpp"

namespace mangala {

struct NamedRules {
  Message name;
  RuleSet rules;
};

/// Whether their rows are of one length, so that a position can be put on all their boards.
bool share_a_board(const std::vector<NamedRules>& variants);

std::vector<Switch> differing_switches(const RuleSet& one, const RuleSet& other);
/// `rules` with these switches set as in `source`. The result may not be a valid rule set.
RuleSet adopting(RuleSet rules, const std::vector<Switch>& switches, const RuleSet& source);

/// "Pairing".
Message switch_title(Switch which);
/// "one stone stays in the pit and there is no pairing".
Message switch_clauses(const RuleSet& rules, const std::vector<Switch>& switches);
/// "Kalah, but one stone stays in the pit": `base` under the name of what was changed in it.
NamedRules changed_rules(const NamedRules& base, const RuleSet& changed);
/// Why the switch cannot affect a game under these rules; empty if it can.
Message why_idle(const NamedRules& variant, Switch which);
/// Whether a player of this game has to learn the rule, as against never meeting it.
bool is_part_of_game(const RuleSet& rules, Switch which);

struct RuleRow {
  Switch which = Switch::Pits;
  bool differs = false;
  /// False for a rule that none of the games has, which would only crowd the table.
  bool matters = false;
  /// One for each rule set.
  std::vector<Message> cells;
  /// Where the switch has no effect, and where its value is this project's reading.
  Message remark;
};

/// Every switch, those that differ first.
std::vector<RuleRow> rule_table(const std::vector<NamedRules>& variants);
/// "Kalah and Kale: No" and so on, for where there is no room for columns.
std::vector<Message> cells_with_names(const std::vector<NamedRules>& variants, const RuleRow& row);

/// The switches in which one of the rule sets differs from any other, or the first of many.
Message describe_rules(const std::vector<NamedRules>& variants, std::size_t index);

}  // namespace mangala
