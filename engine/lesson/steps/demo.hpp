#pragma once

#include <vector>

#include "pack/model.hpp"

namespace mangala {

struct DemoStep {
  std::vector<Pit> moves;
  std::vector<Text> captions;
  /// Each stone waits for the learner.
  bool stone_by_stone = false;

  static const StepType& type();
  bool operator==(const DemoStep&) const = default;
};

}  // namespace mangala
