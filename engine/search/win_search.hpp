#pragma once

#include <memory>

#include "search/goal.hpp"
#include "search/meter.hpp"

namespace mangala {

/// Answers what Prover answers, but only for a Win goal, and many times faster when the win may be
/// long.
class WinSearch {
 public:
  static bool serves(const RuleSet& rules);
  static std::unique_ptr<WinSearch> make(const GoalTracker& tracker, Meter& meter);

  WinSearch() = default;
  WinSearch(const WinSearch&) = delete;
  WinSearch& operator=(const WinSearch&) = delete;
  virtual ~WinSearch() = default;

  /// The goal must be open. Throws SearchStopped.
  virtual bool reaches(const GoalState& state) = 0;
};

}  // namespace mangala
