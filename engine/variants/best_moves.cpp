#include "variants/best_moves.hpp"

#include <algorithm>

#include "explain/words.hpp"
#include "search/assess.hpp"
#include "variants/causes.hpp"

namespace mangala {

std::vector<Pit> proved_best_moves(const RuleSet& rules, const Position& position, Budget budget) {
  if (!position.to_move() || !is_playable(rules) || !is_possible(position, rules)) {
    return {};
  }
  const std::vector<MoveValue> values = assess(rules, position, budget);
  bool exact = true;
  for (const MoveValue& value : values) {
    if (!value.outlook.proved()) {
      return {};
    }
    exact = exact && value.outlook.exact;
  }
  const Outlook& top = values.front().outlook;
  std::vector<Pit> best;
  for (const MoveValue& value : values) {
    if (exact ? value.outlook.margin == top.margin : value.outlook.result == top.result) {
      best.push_back(value.pit);
    }
  }
  std::sort(best.begin(), best.end());
  return best;
}

Message describe_best_moves(const std::vector<NamedRules>& variants, const Position& position,
                            Budget budget) {
  std::vector<std::vector<Pit>> earlier;
  std::vector<Message> verdicts;
  bool differs = false;
  for (const NamedRules& variant : variants) {
    const std::vector<Pit> best = proved_best_moves(variant.rules, position, budget);
    if (best.empty()) {
      continue;
    }
    for (const std::vector<Pit>& other : earlier) {
      differs = differs || std::find_first_of(best.begin(), best.end(), other.begin(),
                                              other.end()) == best.end();
    }
    earlier.push_back(best);
    verdicts.push_back(
        msg("variants.best.in").with("rules", variant.name).with("pits", pit_list(best)));
  }
  if (!differs) {
    return {};
  }
  return msg("variants.best.differs").with("verdicts", Message::joined(std::move(verdicts), "; "));
}

}  // namespace mangala
