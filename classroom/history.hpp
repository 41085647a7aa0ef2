#pragma once

#include <map>
#include <utility>
#include <vector>

#include "classroom/mark_sheet.hpp"

namespace mangala {

/// One attempt in a pupil's history, and what it shows of their beliefs.
struct Clue {
  const Marked* marked = nullptr;
  const Attempt* attempt = nullptr;
  /// Of its right answer if it is flawless, and otherwise of its first mistake.
  const Observation* seen = nullptr;
  /// Of its first mistake, if the diagnosis is sure.
  const Misconception* cause = nullptr;
};

/// Diagnoses each attempt as a lesson would, with all that the earlier ones have shown.
std::vector<Clue> clues_in(const std::vector<const Marked*>& marks);

/// By the wrong deed.
using Causes = std::map<const Judged*, const Misconception*>;
Causes causes_in(const std::vector<Marked>& marks);

/// Those of the counted attempt, each once, with its deed.
std::vector<std::pair<const Judged*, Mistake>> mistakes_in(const Marked& marked,
                                                           const Causes& causes);

}  // namespace mangala
