#include "pack/model.hpp"

#include <algorithm>

#include "explain/words.hpp"

namespace mangala {

bool Kept::has(std::string_view key) const {
  return std::any_of(json_by_key.begin(), json_by_key.end(),
                     [key](const auto& entry) { return entry.first == key; });
}

void Kept::forget(std::string_view key) {
  std::erase_if(json_by_key, [key](const auto& entry) { return entry.first == key; });
}

RuleSet RulesSpec::rule_set() const {
  RuleSet rules = preset(base);
  for (const auto& [which, value] : switches) {
    set_switch(rules, which, value);
  }
  return rules;
}

Message RulesSpec::display_name() const {
  return name.empty() ? rule_set_name(rule_set()) : Message::authored(name);
}

std::vector<RulesSpec> StepType::rules_in(const StepBody& /*body*/) const {
  return {};
}

Message described(const Illustration& picture) {
  return msg(picture.description.empty() ? "picture.word" : "picture.described")
      .with("description", Message::authored(picture.description));
}

std::optional<Level> level_of(Opponent opponent) {
  return level_names.parse(opponent_names.of(opponent));
}

}  // namespace mangala
