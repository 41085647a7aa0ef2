#include "learner/grade.hpp"

#include <algorithm>

#include "learner/version1/taps.hpp"

namespace mangala {
namespace {

Grade grade_of(const Attempt& attempt) {
  if (!attempt.solved()) {
    return Grade::NotSolved;
  }
  if (attempt.mistakes() > 0) {
    return Grade::AfterMistakes;
  }
  return attempt.hints() > 0 ? Grade::WithHints : Grade::FirstTime;
}

}  // namespace

Grading grade(const Question& question, const Answers& given, Budget budget, Rulings* known) {
  const Answers answers = version1::under_todays_id(given, question);
  const Mode mode = question.ref.lesson().mode;
  Grading grading{.is_marked = question.is_marked(),
                  .attempts = attempts_at(question, answers, budget, known)};
  // A test that has become practice keeps its answers, but practice never stands for a test.
  const auto first =
      std::find_if(grading.attempts.begin(), grading.attempts.end(), [mode](const Attempt& each) {
        return each.mode == mode || (each.mode == Mode::Test && each.finished);
      });
  grading.attempts.erase(grading.attempts.begin(), first);
  if (!grading.attempts.empty()) {
    grading.counted = grading.attempts.front();
    grading.grade = grading.is_marked ? grade_of(grading.counted) : Grade::NotTried;
    return grading;
  }
  const auto is_outdated = [&, place = question.ref.place()](const GivenAnswer& answer) {
    return answer.place == place && (answer.question != question.id || answer.mode != mode) &&
           !std::holds_alternative<WentOn>(answer.deed);
  };
  if (std::any_of(answers.begin(), answers.end(), is_outdated)) {
    grading.grade = Grade::Changed;
  }
  return grading;
}

}  // namespace mangala
