#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "classroom/live/room.hpp"
#include "classroom/term/term.hpp"

// How each pupil of a live class is getting on, by the gradebook's own marking.

namespace mangala::live {

struct QuestionMark {
  Shared<Question> question;
  Grade grade = Grade::NotTried;
  /// The counted one first.
  std::vector<Attempt> attempts;

  [[nodiscard]] bool is_finished() const { return !attempts.empty() && attempts.front().finished; }
};

struct PupilMarks {
  /// What they were made from.
  Shared<Answers> answers;
  /// One for each question of the pack.
  std::vector<QuestionMark> marks;
  /// Those that explain a mistake, and that no answer since has gone against. The latest first.
  std::vector<const Misconception*> misconceptions;
};

/// This may search. Throws MarkingCancelled.
PupilMarks mark_pupil(const Shared<Pack>& pack, const Shared<Answers>& answers, Findings& findings,
                      Budget budget);

inline constexpr int slips_until_stuck = 2;
inline constexpr std::int64_t silence_until_stuck = 120'000;

struct Headway {
  /// Where the device is, if in a lesson.
  std::optional<StepRef> step;
  /// Of the questions that the class has been set.
  int finished = 0;
  int asked = 0;
  /// Those of the lesson that they are in, or were last in.
  std::vector<const QuestionMark*> lesson;
  /// Mistakes and hints at the question that they have yet to solve.
  int slips = 0;
  /// They have been at an open question for long, and have done nothing.
  bool is_silent = false;

  [[nodiscard]] bool is_done() const { return asked > 0 && finished == asked; }
  [[nodiscard]] bool is_stuck() const { return slips >= slips_until_stuck || is_silent; }
};

/// It points into the marks. `quiet` is how many milliseconds have passed since the pupil last
/// moved or answered.
Headway headway_of(const PupilView& pupil, const PupilMarks& marks, const RoomView& room,
                   std::int64_t quiet);

}  // namespace mangala::live
