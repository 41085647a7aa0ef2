#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "learner/progress.hpp"

namespace mangala {

inline constexpr int most_stars = 3;

/// How far a learner is through a lesson or a pack.
struct Standings {
  int done = 0;
  int total = 0;
  /// Steps that ask for an answer, and those of them answered right at once without a hint.
  int scored = 0;
  int right = 0;
  /// A finished lesson earns one; two with 60% right, and three with 90%.
  int stars = 0;

  [[nodiscard]] bool finished() const { return done == total; }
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

/// Missed steps, apart from those of an unfinished test, whose answers are still secret.
std::vector<StepRef> steps_to_review(const Progress& progress,
                                     const std::vector<Shared<Pack>>& packs);

}  // namespace mangala
