#pragma once

#include "pack/plan.hpp"

namespace mangala {

/// Proves a task from the plan's start, and adds its proof, main line and problems to the plan.
/// Returns whether the main line is known.
bool plan_task(const TaskStep& step, StepPlan& plan, Budget budget);

}  // namespace mangala
