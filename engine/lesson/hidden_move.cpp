#include "lesson/hidden_move.hpp"

#include <algorithm>

#include "lesson/steps/task.hpp"
#include "mangala/notation.hpp"
#include "rules/position.hpp"
#include "search/goal.hpp"

namespace mangala {

bool has_move_to_hide(const Step& step) {
  const auto* const task = step.body.as<TaskStep>();
  return task != nullptr && task->goal && task->goal->goal.type == GoalType::Move &&
         !task->goal->goal.announced && move_limit(task->goal->goal) == 1;
}

void hide_moves(Lesson& copy, const Pack& pack, const Lesson& original) {
  for (std::size_t index = 0; index < copy.steps.size(); ++index) {
    if (!has_move_to_hide(*copy.steps[index]) || copy.steps[index]->key_withheld) {
      continue;
    }
    const StepPlan plan = plan_step(pack, original, index, {});
    if (!plan.playable) {
      continue;
    }
    Step task = *copy.steps[index];
    const Pit decoy = legal_moves(plan.rules, plan.start.value()).front();
    task.body = TaskStep{GoalSpec{.goal = {.type = GoalType::Move, .pits = {decoy}}}};
    task.key_withheld = true;
    copy.steps[index] = std::move(task);
    if (index + 1 < copy.steps.size() && !copy.steps[index + 1]->position &&
        !copy.steps[index + 1]->type().builds_board) {
      Step next = *copy.steps[index + 1];
      next.position = to_string(plan.next.position.value());
      copy.steps[index + 1] = std::move(next);
    }
  }
}

bool follows_hidden_move(const StepRef& earlier, const Step& later) {
  if (!earlier.step().key_withheld || !has_move_to_hide(earlier.step())) {
    return false;
  }
  // A screen waits for this. Where it is too little to find the board, the two stay together.
  constexpr Budget brief{10'000};
  const StepPlan plan = plan_step(*earlier.pack, earlier.lesson(), earlier.step_index, brief);
  if (!plan.playable) {
    return true;
  }
  const std::vector<Pit> pits = legal_moves(plan.rules, plan.start.value());
  return std::any_of(pits.begin(), pits.end(), [&](Pit pit) {
    return later.position == to_string(play(plan.rules, plan.start.value(), pit).after);
  });
}

bool is_id_in_other_copy(const std::string& id, const Question& question) {
  if (!question.plan.playable || !has_move_to_hide(question.ref.step())) {
    return false;
  }
  Step other = question.ref.step();
  other.key_withheld = !other.key_withheld;
  StepPlan plan = question.plan;
  if (other.key_withheld) {
    return id == question_id(other, plan);
  }
  std::vector<Pit>& pits = plan.proof.value().goal.pits;
  for (unsigned chosen = 1; chosen < 1U << plan.rules.pits; ++chosen) {
    pits.clear();
    for (const Pit pit : row_pits(plan.rules.pits)) {
      if ((chosen >> (pit.number - 1)) % 2 == 1) {
        pits.push_back(pit);
      }
    }
    if (id == question_id(other, plan)) {
      return true;
    }
  }
  return false;
}

}  // namespace mangala
