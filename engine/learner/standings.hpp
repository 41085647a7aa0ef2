#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "learner/progress.hpp"
#include "lesson/disclosure.hpp"

namespace mangala {

inline constexpr int most_stars = 3;

/// How far a learner is through a lesson or a pack.
struct Standings {
  int done = 0;
  int total = 0;
  bool is_test = false;
  /// Steps that ask for an answer, and those of them that were right the first time. Both are 0
  /// while the verdicts are secret.
  int scored = 0;
  int right = 0;
  /// What those are worth, in a lesson that has points.
  int points_possible = 0;
  int points = 0;
  /// A finished lesson earns one; two once 60% have been right at once, and three with 90%.
  int stars = 0;
  /// None for a test that keeps its verdicts from pupils.
  int stars_to_earn = 0;

  [[nodiscard]] Viewer viewer() const { return finished() ? Viewer::FinishedPupil : Viewer::Pupil; }
  [[nodiscard]] bool finished() const { return done == total; }
  [[nodiscard]] bool is_poor() const { return finished() && 10 * right < 6 * scored; }
  // What a learner is told at the end of a lesson.
  [[nodiscard]] Message headline() const;
  /// In a live class nothing is left to hand in.
  [[nodiscard]] Message score(bool is_to_hand_in = true) const;
  /// Empty unless the score is poor.
  [[nodiscard]] Message advice() const;
  [[nodiscard]] float part_done() const {
    return total == 0 ? 0 : static_cast<float>(done) / static_cast<float>(total);
  }
};

Standings lesson_standings(const Progress& progress, const Shared<Pack>& pack, std::size_t lesson);
Standings pack_standings(const Progress& progress, const Shared<Pack>& pack);

/// The lesson's steps that are still to do. In a test, those that have not had their one attempt.
std::vector<StepRef> steps_to_do(const Progress& progress, const Shared<Pack>& pack,
                                 std::size_t lesson);

/// The first step to do, looking from the lesson played last; empty if all are done.
std::optional<StepRef> where_to_continue(const Progress& progress,
                                         const std::vector<Shared<Pack>>& packs);

/// Missed steps, apart from those whose verdicts are secret.
std::vector<StepRef> steps_to_review(const Progress& progress,
                                     const std::vector<Shared<Pack>>& packs);

}  // namespace mangala
