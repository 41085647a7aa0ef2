#pragma once

#include "lesson/command.hpp"
#include "lesson/step_view.hpp"

namespace mangala {

/// Whether a learner who sees this view can give the command.
bool offers(const StepView& view, const Command& command);

}  // namespace mangala
