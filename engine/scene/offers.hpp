#pragma once

#include "scene/command.hpp"
#include "scene/step_view.hpp"

namespace mangala {

/// Whether a learner who sees this view can give the command.
bool offers(const StepView& view, const Command& command);

}  // namespace mangala
