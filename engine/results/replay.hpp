#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lesson/session.hpp"
#include "results/submission.hpp"

namespace mangala {

/// How one pupil did on one question.
enum class Grade : std::uint8_t {
  NotTried,
  FirstTime,
  WithHints,
  AfterMistakes,
  NotSolved,
  /// The answer was to another version of the question.
  Changed,
};
inline constexpr Names<Grade, 6> grade_names{
    {"not-tried", "first-time", "with-hints", "after-mistakes", "not-solved", "changed"}};

struct WrongAnswer {
  /// The same for everybody who gave this answer on this board.
  std::string key;
  /// "Sowed pit 3".
  Message what;
  /// The engine's reply, as a learner reads it.
  Message why;
  BoardView board;
  Side bottom = Side::South;
};

struct Replay {
  Grade grade = Grade::NotTried;
  int mistakes = 0;
  int hints = 0;
  /// Each once.
  std::vector<WrongAnswer> wrong_answers;
};

/// Plays the visits through the step's own activity, which ignores what it would not have offered.
/// Once `budget.cancel` is set the result means nothing.
Replay replay_visits(const StepRef& ref, const StepPlan& plan, const std::vector<Visit>& visits,
                     Budget budget);

}  // namespace mangala
