#pragma once

#include "pack/fields.hpp"

namespace mangala {

/// Throws Unusable.
RulesSpec read_rules(const Value& value);
Json write_rules(const RulesSpec& rules);
/// The pack schema's `/definitions/rules`, which refers to its `preset` and `text`.
Json rules_schema();

}  // namespace mangala
