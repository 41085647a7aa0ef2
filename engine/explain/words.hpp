#pragma once

#include <string>
#include <vector>

#include "i18n/message.hpp"
#include "mangala/rules.hpp"

namespace mangala {

/// `you` or `opponent`: the ending of a translation key that depends on who is meant.
std::string person(Side side, Side learner);

Message rule_name(Rule rule);
/// "your pit 3", "your opponent's store".
Message hole_name(Hole hole, Side learner);
/// "pit 3" or "pits 1, 2 and 5".
Message pit_list(const std::vector<Pit>& pits);
/// The name of the preset that has these switches, or "house rules".
Message rule_set_name(const RuleSet& rules);
/// In the words of the game's own players, where a rule has another name among them.
Message in_terms_of(const RuleSet& rules, const Message& words);

/// "+4", "0" or "-2".
std::string signed_margin(int margin);

}  // namespace mangala
