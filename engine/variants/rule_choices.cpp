#include "variants/rule_choices.hpp"

#include <algorithm>

#include "explain/words.hpp"

namespace mangala {
namespace {

void add_rules_of(const Pack& pack, std::vector<RulesSpec>& specs) {
  const auto add = [&specs](const std::optional<RulesSpec>& spec) {
    if (spec) {
      specs.push_back(*spec);
    }
  };
  add(pack.rules);
  for (const Shared<Lesson>& lesson : pack.lessons) {
    add(lesson->rules);
    for (const Shared<Step>& step : lesson->steps) {
      add(step->rules);
      for (const RulesSpec& own : step->type().rules_in(step->body)) {
        add(own);
      }
    }
  }
}

}  // namespace

NamedRules named_rules(const RulesSpec& spec) {
  const Message name = spec.display_name();
  if (name.key() != "preset.house") {
    return {name, spec.rule_set()};
  }
  return changed_rules({rule_set_name(preset(spec.base)), preset(spec.base)}, spec.rule_set());
}

std::vector<NamedRules> distinct_rules(const std::vector<RulesSpec>& specs) {
  std::vector<NamedRules> distinct;
  for (const RulesSpec& spec : specs) {
    const RuleSet rules = spec.rule_set();
    const bool is_new = std::none_of(distinct.begin(), distinct.end(),
                                     [&](const NamedRules& known) { return known.rules == rules; });
    if (is_new && is_playable(rules)) {
      distinct.push_back(named_rules(spec));
    }
  }
  return distinct;
}

std::vector<RulesSpec> rules_on_offer(const std::vector<Shared<Pack>>& packs) {
  std::vector<RulesSpec> specs;
  for (const Preset base : preset_names.values()) {
    specs.push_back({.base = base});
  }
  for (const Shared<Pack>& pack : packs) {
    add_rules_of(*pack, specs);
  }
  std::stable_partition(specs.begin(), specs.end(), [](const RulesSpec& spec) {
    return spec.switches.empty() || !spec.name.empty();
  });
  std::vector<RulesSpec> offered;
  for (const RulesSpec& spec : specs) {
    const auto is_same = [&](const RulesSpec& known) {
      return known.rule_set() == spec.rule_set();
    };
    if (std::none_of(offered.begin(), offered.end(), is_same) && is_playable(spec.rule_set())) {
      offered.push_back(spec);
    }
  }
  return offered;
}

}  // namespace mangala
