#include "explain/words.hpp"

#include "rules/rule_set.hpp"

namespace mangala {

std::string person(Side side, Side learner) {
  return side == learner ? "you" : "opponent";
}

Message rule_name(Rule rule) {
  return msg("rule." + rule_names.of(rule));
}

Message hole_name(Hole hole, Side learner) {
  const std::string kind = hole.is_store() ? "hole.store." : "hole.pit.";
  return msg(kind + person(hole.side(), learner)).with("pit", hole.pit().number);
}

Message pit_list(const std::vector<Pit>& pits) {
  std::vector<Message> numbers;
  numbers.reserve(pits.size());
  for (const Pit pit : pits) {
    numbers.push_back(msg("pits.number").with("pit", pit.number));
  }
  return msg("pits.list")
      .with("count", static_cast<int>(pits.size()))
      .with("numbers", Message::listed(std::move(numbers), "list.and"));
}

Message rule_set_name(const RuleSet& rules) {
  for (const Preset each : preset_names.values()) {
    if (preset(each) == rules) {
      return msg("preset." + preset_names.of(each));
    }
  }
  return msg("preset.house");
}

Message in_terms_of(const RuleSet& rules, const Message& words) {
  // A lesson may teach the game on a smaller board.
  RuleSet same_size = preset(Preset::Togyzqumalaq);
  same_size.pits = rules.pits;
  same_size.stones = rules.stones;
  return rules == same_size ? words.reworded("terms.togyzqumalaq") : words;
}

std::string signed_margin(int margin) {
  return (margin > 0 ? "+" : "") + std::to_string(margin);
}

}  // namespace mangala
