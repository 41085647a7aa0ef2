#pragma once

#include <optional>

#include "lesson/step_behaviour.hpp"

namespace mangala {

/// Whether the belief's holder would think that this answer to a task reaches its goal. Deep in a
/// plan nearly any belief fits by chance, so only a suspected one is followed there.
std::optional<Fit> fit_to_task(const Task& task, bool asks_for_most, const Judged& answer,
                               Belief belief);

}  // namespace mangala
