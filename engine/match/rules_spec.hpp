#pragma once

#include "pack/model.hpp"

namespace mangala {

/// The preset that is closest to these rules, with the switches that differ from it.
RulesSpec nearest_rules_spec(const RuleSet& rules);

}  // namespace mangala
