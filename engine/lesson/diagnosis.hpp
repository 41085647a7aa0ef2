#pragma once

#include <optional>

#include "lesson/attempt.hpp"
#include "lesson/knowledge.hpp"

namespace mangala {

/// How the holder of a misconception comes to an answer.
struct Fit {
  /// The move on the learner's board that they would have seen go otherwise. Empty if the answer
  /// has no move, or if the belief only tells later on.
  std::optional<Move> imagined;
};

struct Diagnosis {
  /// The likeliest causes, from the one that parts from the truth first. Never empty.
  std::vector<const Misconception*> candidates;
  /// That of the first.
  Fit fit;

  [[nodiscard]] const Misconception* cause() const { return candidates.front(); }
  /// Unless it is, the learner is not told that they hold the cause.
  [[nodiscard]] bool is_sure() const { return candidates.size() == 1; }
};

/// Replays a wrong answer under each misconception of the rules that have been taught. Of several
/// that give it, the cause is the one that parts from the truth first, unless the learner's earlier
/// answers tell them apart. Empty if none gives it. It is pure, and never searches far.
std::optional<Diagnosis> diagnose(const Step& step, const StepPlan& plan, const Judged& wrong,
                                  const Topics& untaught = {}, const Knowledge& knowledge = {});

/// Empty for a step that asks nothing, and for a test, whose verdicts may be secret.
std::optional<Observation> observe(const Question& question, const Attempt& attempt,
                                   const Topics& untaught);

}  // namespace mangala
