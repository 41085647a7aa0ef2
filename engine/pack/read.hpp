#pragma once

#include "pack/fields.hpp"
#include "pack/model.hpp"
#include "pack/rules_json.hpp"

namespace mangala {

// From JSON values to the model. Whatever is unusable is reported and kept.

/// Throws Unusable.
GoalSpec read_goal(const Value& value);
Step read_step(const Value& value);
Lesson read_lesson(const Value& value);
/// The value must be an object.
Pack read_pack(const Value& value);

}  // namespace mangala
