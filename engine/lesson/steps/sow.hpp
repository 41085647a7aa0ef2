#pragma once

#include <optional>

#include "pack/model.hpp"

namespace mangala {

struct SowStep {
  std::optional<Pit> move;

  static const StepType& type();
  bool operator==(const SowStep&) const = default;
};

}  // namespace mangala
