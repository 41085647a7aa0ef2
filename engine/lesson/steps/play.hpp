#pragma once

#include <optional>

#include "pack/model.hpp"

namespace mangala {

struct PlayStep {
  std::optional<Opponent> opponent;

  static const StepType& type();
  bool operator==(const PlayStep&) const = default;
};

}  // namespace mangala
