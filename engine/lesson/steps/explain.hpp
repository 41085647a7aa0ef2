#pragma once

#include "pack/model.hpp"

namespace mangala {

struct ExplainStep {
  static const StepType& type();
  bool operator==(const ExplainStep&) const = default;
};

}  // namespace mangala
