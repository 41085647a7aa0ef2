#include "match/rules_spec.hpp"

namespace mangala {
namespace {

RulesSpec based_on(Preset base, const RuleSet& rules) {
  RulesSpec spec{.base = base};
  for (const Switch which : switch_names.values()) {
    if (switch_value(rules, which) != switch_value(preset(base), which)) {
      spec.switches[which] = switch_value(rules, which);
    }
  }
  return spec;
}

}  // namespace

RulesSpec nearest_rules_spec(const RuleSet& rules) {
  RulesSpec nearest = based_on(Preset::Mangala, rules);
  for (const Preset base : preset_names.values()) {
    RulesSpec spec = based_on(base, rules);
    if (spec.switches.size() < nearest.switches.size()) {
      nearest = std::move(spec);
    }
  }
  return nearest;
}

}  // namespace mangala
