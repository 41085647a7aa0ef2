#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "pack/model.hpp"

namespace mangala {

/// One step of a pack.
struct StepRef {
  Shared<Pack> pack;
  std::size_t lesson_index = 0;
  std::size_t step_index = 0;

  [[nodiscard]] const Lesson& lesson() const { return *pack->lessons[lesson_index]; }
  [[nodiscard]] const Step& step() const { return *lesson().steps[step_index]; }
  [[nodiscard]] std::string place() const { return lesson().id + "/" + step().id; }
  /// The same place in a copy of the pack that has this step there.
  [[nodiscard]] StepRef with_step(Step other) const;
};

/// Whether any of its questions is worth more or less than one point.
bool has_points(const Lesson& lesson);

std::vector<StepRef> steps_of(const Shared<Pack>& pack, std::size_t lesson_index);
std::vector<StepRef> all_steps_of(const Shared<Pack>& pack);

/// `address` is `LESSON/STEP`, or `LESSON` for its first step.
std::optional<StepRef> find_step(const Shared<Pack>& pack, const std::string& address);

}  // namespace mangala
