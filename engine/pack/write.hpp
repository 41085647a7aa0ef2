#pragma once

#include "pack/json.hpp"
#include "pack/model.hpp"
#include "pack/rules_json.hpp"

namespace mangala {

// From the model to JSON values, with keys in one fixed order and defaults left out.

Json write_goal(const GoalSpec& spec);
Json write_step(const Step& step);
Json write_lesson(const Lesson& lesson);
Json write_pack(const Pack& pack);

}  // namespace mangala
