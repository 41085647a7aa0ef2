#pragma once

#include <optional>

#include "pack/model.hpp"

namespace mangala {

struct SetupStep {
  /// With none, the opening position is asked for.
  std::optional<Rule> rule;

  static const StepType& type();
  bool operator==(const SetupStep&) const = default;
};

}  // namespace mangala
