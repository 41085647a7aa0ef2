#pragma once

#include <vector>

#include "pack/plan.hpp"

namespace mangala {

struct CompareStep {
  std::vector<RulesSpec> variants;
  /// With none, the learner chooses the moves.
  std::vector<Pit> moves;

  static const StepType& type();
  bool operator==(const CompareStep&) const = default;
};

/// The board of one variant in a compare step: a starting position becomes that variant's own.
Position variant_start(const StepPlan& plan, const RuleSet& variant);

}  // namespace mangala
