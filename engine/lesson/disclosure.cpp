#include "lesson/disclosure.hpp"

namespace mangala {
namespace {

void withhold_key(Step& step) {
  if (auto* const quiz = std::get_if<QuizStep>(&step.body)) {
    for (Choice& choice : quiz->choices) {
      choice = {choice.text};
    }
    step.key_withheld = true;
  } else if (auto* const select = std::get_if<SelectStep>(&step.body); select && !select->find) {
    select->holes.clear();
    step.key_withheld = true;
  } else if (auto* const task = std::get_if<TaskStep>(&step.body)) {
    // Scripted replies and themes point at the solution too.
    *task = {task->goal};
  }
}

/// An unknown key may be a misspelt `notes` or `correct`.
void drop_unknown_keys(Step& step) {
  std::erase_if(step.kept.json_by_key,
                [](const auto& entry) { return entry.first != "type" && entry.first != "goal"; });
  if (auto* const quiz = std::get_if<QuizStep>(&step.body)) {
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
  if (secret == Secret::Note) {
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
    for (Shared<Step>& shared_step : lesson.steps) {
      Step step = *shared_step;
      step.notes = {};
      drop_unknown_keys(step);
      if (!may_show(Secret::Key, pack, lesson, Viewer::FinishedPupil)) {
        withhold_key(step);
      }
      shared_step = std::move(step);
    }
    shared_lesson = std::move(lesson);
  }
  return pack;
}

}  // namespace mangala
