#pragma once

#include <vector>

#include "pack/model.hpp"
#include "variants/switches.hpp"

namespace mangala {

/// House rules that have no name of their own are called after what they change.
NamedRules named_rules(const RulesSpec& spec);

/// The valid ones, each rule set once, under the first name that it has.
std::vector<NamedRules> distinct_rules(const std::vector<RulesSpec>& specs);

/// The presets, then the house rules that are used anywhere in the packs, those with a name first.
/// Each is valid, and is there once.
std::vector<RulesSpec> rules_on_offer(const std::vector<Shared<Pack>>& packs);

}  // namespace mangala
