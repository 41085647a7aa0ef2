#pragma once

#include "pack/fields.hpp"

namespace mangala {

/// Throws Unusable.
RulesSpec read_rules(const Value& value);
Json write_rules(const RulesSpec& rules);

}  // namespace mangala
