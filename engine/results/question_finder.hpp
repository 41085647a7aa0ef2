#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lesson/session.hpp"
#include "results/submission.hpp"

namespace mangala {

/// Finds the question that handed-in work belongs to. It plans only those it is asked about,
/// since proving a whole pack of puzzles takes long.
class QuestionFinder {
 public:
  struct Found {
    std::size_t index = 0;
    /// The work was done on another version of it.
    bool changed = false;
  };

  QuestionFinder(const Shared<Pack>& pack, Budget budget);

  /// In the pack's order.
  [[nodiscard]] const std::vector<StepRef>& questions() const { return questions_; }
  const StepPlan& plan(std::size_t index);
  /// Empty if the pack has no such question.
  std::optional<Found> find(const StepWork& work);

 private:
  Budget budget_;
  std::vector<StepRef> questions_;
  /// By both the whole and the short form; several may share a short one.
  std::map<std::string, std::vector<std::size_t>> by_address_;
  std::map<std::size_t, StepPlan> plans_;
};

}  // namespace mangala
