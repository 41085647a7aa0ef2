#pragma once

#include <string>
#include <string_view>

#include "pack/plan.hpp"

namespace mangala {

/// Sixteen hexadecimal digits that are the same on every machine and in every release.
std::string stable_hash(std::string_view text);

/// Changes with the step's rules, position and goal or question, and not with its wording.
std::string fingerprint(const Step& step, const StepPlan& plan);

}  // namespace mangala
