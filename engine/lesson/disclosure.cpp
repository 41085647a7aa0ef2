#include "lesson/disclosure.hpp"

#include "lesson/hidden_move.hpp"
#include "lesson/step_behaviour.hpp"
#include "lesson/steps/quiz.hpp"

namespace mangala {
namespace {

/// An unknown key may be a misspelt `notes` or `correct`. One that says what is asked stays, since
/// without it the step would ask something else.
void drop_unknown_keys(Step& step) {
  std::erase_if(step.kept.json_by_key, [](const auto& entry) {
    return entry.first != "type" && entry.first != "goal" && entry.first != "rule";
  });
  if (auto* const quiz = step.body.as<QuizStep>()) {
    for (Choice& choice : quiz->choices) {
      choice.kept = {};
    }
  }
}

}  // namespace

bool may_show(Secret secret, const Pack& pack, const Lesson& lesson, Viewer viewer) {
  if (viewer == Viewer::Teacher && !pack.for_pupils) {
    return true;
  }
  if (secret == Secret::Note || viewer == Viewer::Voter) {
    return false;
  }
  return lesson.mode == Mode::Practice || (viewer == Viewer::FinishedPupil && lesson.show_answers);
}

Pack pupils_copy(Pack pack) {
  pack.for_pupils = true;
  pack.kept = {};
  for (Shared<Lesson>& shared_lesson : pack.lessons) {
    Lesson lesson = *shared_lesson;
    lesson.kept = {};
    const bool has_key = may_show(Secret::Key, pack, lesson, Viewer::FinishedPupil);
    for (Shared<Step>& shared_step : lesson.steps) {
      Step step = *shared_step;
      step.notes = {};
      drop_unknown_keys(step);
      if (!has_key) {
        behaviour_of(step).withhold_key(step);
      }
      shared_step = std::move(step);
    }
    if (!has_key) {
      hide_moves(lesson, pack, *shared_lesson);
    }
    shared_lesson = std::move(lesson);
  }
  return pack;
}

}  // namespace mangala
