#pragma once

#include <string>

#include "pack/plan.hpp"

namespace mangala {

/// Changes with the step's rules, position and goal or question, and not with its wording.
std::string fingerprint(const Step& step, const StepPlan& plan);

}  // namespace mangala
