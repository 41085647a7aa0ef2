#pragma once

#include <cstdint>
#include <vector>

#include "base/names.hpp"
#include "lesson/attempt.hpp"

namespace mangala {

/// How one pupil did on one question.
enum class Grade : std::uint8_t {
  NotTried,
  FirstTime,
  WithHints,
  AfterMistakes,
  NotSolved,
  /// The pupil answered only another version of the question, or practised what is now a test.
  Changed,
  /// Reports give this to the questions of a lesson that was not set for this pupil.
  NotAsked,
};
inline constexpr Names<Grade, 7> grade_names{{"not-tried", "first-time", "with-hints",
                                              "after-mistakes", "not-solved", "changed",
                                              "not-asked"}};

struct Grading {
  Grade grade = Grade::NotTried;
  /// The step is a sound question, and not one to read, watch or skip.
  bool is_marked = false;
  /// The attempt that the grade is for. It has no deeds if there is none.
  Attempt counted;
  /// That one and all that began after it.
  std::vector<Attempt> attempts;
};

/// The one source of every mark: stars, ratings and reports all come from it. The first attempt
/// counts. It may search, and once `budget.cancel` is set the result means nothing.
Grading grade(const Question& question, const Answers& given, Budget budget = {},
              Rulings* known = nullptr);

}  // namespace mangala
