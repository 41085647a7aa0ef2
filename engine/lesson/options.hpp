#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lesson/answer.hpp"
#include "pack/plan.hpp"
#include "scene/step_view.hpp"

namespace mangala {

/// One of the answers that a quiz or a prediction offers.
struct Option {
  /// Says what it means, so it is the same wherever it stands in the list.
  std::string id;
  OptionView view;
  bool right = false;
};

/// None for a step that is answered on the board. The plan must be playable.
std::vector<Option> options_of(const Step& step, const StepPlan& plan);
std::optional<std::size_t> find_option(const std::vector<Option>& options, const Picked& picked);

}  // namespace mangala
