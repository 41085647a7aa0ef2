#include "learner/test_review.hpp"

#include "learner/standings.hpp"
#include "lesson/answer_words.hpp"

namespace mangala {

Message ReviewedQuestion::heading() const {
  const Message verdict =
      right && is_answered ? msg(*right ? "summary.right" : "summary.wrong") : Message();
  return msg("summary.question")
      .with("index", static_cast<int>(ref.step_index) + 1)
      .with("words", Message::joined({verdict, question}, " · "));
}

std::vector<ReviewedQuestion> review_test(const Progress& progress, const Shared<Pack>& pack,
                                          std::size_t lesson, Budget budget) {
  const Viewer viewer = lesson_standings(progress, pack, lesson).viewer();
  const auto shows = [&](Secret secret) {
    return may_show(secret, *pack, *pack->lessons[lesson], viewer);
  };
  std::vector<ReviewedQuestion> review;
  for (const StepRef& step : steps_of(pack, lesson)) {
    const Attempt& attempt = progress.of(step).counted;
    if (attempt.deeds.empty() && !attempt.finished) {
      continue;
    }
    const Question question = attempt.version ? **attempt.version : question_at(step, budget);
    if (!question.is_marked()) {
      continue;
    }
    ReviewedQuestion reviewed{step, describe_question(question),
                              attempt.deeds.empty()
                                  ? msg("summary.unanswered")
                                  : describe_own_answer(question, attempt.deeds.back().deed)};
    reviewed.is_answered = !attempt.deeds.empty();
    if (shows(Secret::Verdict)) {
      reviewed.right = attempt.solved();
    }
    // With no answer there is no record of the pupil's own board, and the author's has another key.
    const bool is_board_known = !attempt.deeds.empty() || !step.lesson().own_boards;
    if (shows(Secret::Key) && !attempt.solved() && is_board_known) {
      reviewed.key = msg("summary.key").with("answer", describe_key(question));
    }
    review.push_back(std::move(reviewed));
  }
  return review;
}

}  // namespace mangala
