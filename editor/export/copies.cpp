#include "editor/export/copies.hpp"

#include "lesson/disclosure.hpp"
#include "lesson/hidden_move.hpp"
#include "lesson/steps/task.hpp"
#include "pack/giveaways.hpp"

namespace mangala::exports {
namespace {

/// The player needs this goal to know when the task ends, and it is nothing but the answer.
bool has_answer_for_goal(const Step& step) {
  const auto* const task = step.body.as<TaskStep>();
  return task != nullptr && task->goal && task->goal->goal.type == GoalType::Move &&
         !task->goal->goal.announced && !has_move_to_hide(step);
}

void name_answers_in_goals(const Lesson& lesson, std::vector<Message>& lines) {
  for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
    if (has_answer_for_goal(*lesson.steps[step])) {
      lines.push_back(msg("export.copy.carries-pits").with("step", step_name(lesson, step)));
    }
  }
}

}  // namespace

Pack copy_of(const Selection& selection, Copy copy) {
  if (copy == Copy::Pupils) {
    return pupils_copy(selection.pack);
  }
  if (selection.pack.for_pupils) {
    throw Error(msg("export.copy.no-teachers"));
  }
  return selection.pack;
}

Message describe_copy(const Selection& selection, Copy copy) {
  if (copy == Copy::Teachers) {
    return msg("export.copy.teachers");
  }
  std::vector<Message> with_key;
  bool withholds_a_key = false;
  for (const Shared<Lesson>& lesson : selection.pack.lessons) {
    if (!may_show(Secret::Key, selection.pack, *lesson, Viewer::FinishedPupil)) {
      withholds_a_key = true;
      name_answers_in_goals(*lesson, with_key);
    } else if (!may_show(Secret::Key, selection.pack, *lesson, Viewer::Pupil)) {
      with_key.push_back(msg("export.copy.carries-key").with("lesson", title_of(*lesson)));
    }
  }
  const bool has_no_keys = withholds_a_key && with_key.empty();
  return Message::joined({msg(has_no_keys ? "export.copy.pupils-no-keys" : "export.copy.pupils"),
                          Message::joined(std::move(with_key))});
}

std::vector<Message> giveaway_notices(const Selection& selection) {
  std::vector<Message> notices;
  for (std::size_t index = 0; index < selection.plans.size(); ++index) {
    const Lesson& lesson = *selection.pack.lessons[index];
    GiveawayFinder giveaways(lesson);
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
      const Step& each = *lesson.steps[step];
      if (const auto warning = giveaways.look_at(step, each, selection.plans[index][step])) {
        notices.push_back(Message::joined({step_name(lesson, step), warning->message}, ": "));
      }
    }
  }
  return notices;
}

void require_key(const Pack& pack, const Lesson& lesson) {
  if (!may_show(Secret::Key, pack, lesson, Viewer::Teacher)) {
    throw Error(msg("export.copy.no-key").with("lesson", title_of(lesson)));
  }
}

}  // namespace mangala::exports
