#include "classroom/live/handout.hpp"

#include "base/stable_hash.hpp"
#include "lesson/disclosure.hpp"
#include "lesson/question.hpp"
#include "lesson/steps/task.hpp"
#include "pack/file.hpp"

namespace mangala::live {
namespace {

/// Empty unless the step needs one. A next step that goes on from its board shows the key anyway.
std::optional<Step> decoy_for(const StepRef& ref) {
  const auto* const task = ref.step().body.as<TaskStep>();
  const std::vector<Shared<Step>>& steps = ref.lesson().steps;
  if (ref.lesson().mode != Mode::Test || task == nullptr || !task->goal ||
      task->goal->goal.type != GoalType::Move || task->goal->goal.announced ||
      (ref.step_index + 1 < steps.size() && !steps[ref.step_index + 1]->position)) {
    return std::nullopt;
  }
  const StepPlan plan = question_at(ref, {}).plan;
  if (!plan.playable) {
    return std::nullopt;
  }
  Step decoy = ref.step();
  decoy.body =
      TaskStep{GoalSpec{.goal = {.type = GoalType::Move,
                                 .pits = {legal_moves(plan.rules, plan.start.value()).front()}}}};
  return decoy;
}

bool is_released(const std::string& lesson, const Setting& setting) {
  return setting.way == Way::Test && setting.lesson == lesson && setting.phase == Phase::Revealed;
}

}  // namespace

Handout make_handout(const Shared<Pack>& pack, const Setting& setting) {
  Pack copy = *pack;
  copy.lessons.clear();
  for (std::size_t index = 0; index < pack->lessons.size(); ++index) {
    Lesson lesson = *pack->lessons[index];
    if (lesson.mode == Mode::Test && (setting.way != Way::Test || setting.lesson != lesson.id)) {
      continue;
    }
    lesson.show_answers = is_released(lesson.id, setting);
    for (const StepRef& ref : steps_of(pack, index)) {
      if (std::optional<Step> decoy = lesson.show_answers ? std::nullopt : decoy_for(ref)) {
        lesson.steps[ref.step_index] = std::move(*decoy);
      }
    }
    copy.lessons.emplace_back(std::move(lesson));
  }
  const std::string json = save_pack_compactly(pupils_copy(std::move(copy)));
  const std::string edition = stable_hash(json);
  return {edition, write_reply(Lessons{edition, json})};
}

Decoys::Decoys(const Shared<Pack>& pack) {
  for (const StepRef& ref : all_steps_of(pack)) {
    if (const std::optional<Step> decoy = decoy_for(ref)) {
      by_place_[ref.place()] = {question_at(ref, {}).id, question_at(ref.with_step(*decoy), {}).id};
    }
  }
}

Answers Decoys::swapped(Answers answers, const Setting& setting) const {
  for (GivenAnswer& answer : answers) {
    const auto found = by_place_.find(answer.place);
    if (found == by_place_.end() || is_released(answer.lesson(), setting)) {
      continue;
    }
    const Ids& ids = found->second;
    if (answer.question == ids.real || answer.question == ids.decoy) {
      answer.question = answer.question == ids.real ? ids.decoy : ids.real;
    }
  }
  return answers;
}

}  // namespace mangala::live
