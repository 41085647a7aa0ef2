#pragma once

#include <cstddef>
#include <optional>

#include "lesson/answer.hpp"
#include "pack/plan.hpp"

namespace mangala {

struct Judged {
  Deed deed;
  /// Unknown for a hint, and where the key is withheld.
  Verdict verdict = Verdict::Unknown;
  /// How many stones or moves come before the first wrong one.
  std::size_t sound = 0;
};

/// Empty if the deed is no answer to this step. The plan must be playable. Only a task's moves
/// need a search.
std::optional<Judged> judge_deed(const Step& step, const StepPlan& plan, const Deed& deed,
                                 Budget budget);

/// Whether an answer leaves the pupil no stone to sow and no move to make, right or wrong.
bool is_whole(const Step& step, const StepPlan& plan, const Deed& deed);

}  // namespace mangala
