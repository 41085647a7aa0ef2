#pragma once

#include <cstddef>
#include <vector>

#include "editor/export/control.hpp"
#include "pack/plan.hpp"

namespace mangala::exports {

/// What every export starts from: lessons that are known to have no errors.
struct Selection {
  /// The pack with the chosen lessons alone, in its own order.
  Pack pack;
  /// By lesson and step of `pack`. A step that is not playable has a warning.
  std::vector<std::vector<StepPlan>> plans;
  /// Their paths are those of the whole pack.
  Problems warnings;
};

/// Its message lists the errors, one a line.
struct Refused : Error {
  explicit Refused(Problems found);

  /// Their paths are those of the whole pack.
  Problems errors;
};

/// As the teacher knows it: by its lesson's title and its number there.
Message step_name(const Lesson& lesson, std::size_t step);

/// The pack with the lessons at these places alone, or with all if there are none.
Pack with_lessons(Pack pack, const std::vector<std::size_t>& lessons);

bool has_a_test(const Pack& pack, const std::vector<std::size_t>& lessons);

/// The same lessons, planned. Throws Refused if they or the pack's own
/// keys have errors, Error if they have no steps, and Cancelled.
Selection select_lessons(const Pack& pack, const std::vector<std::size_t>& lessons,
                         const Control& control);

}  // namespace mangala::exports
