#include "pack/fingerprint.hpp"

#include "mangala/notation.hpp"
#include "search/goal.hpp"
#include "text/stable_hash.hpp"

namespace mangala {
namespace {

std::string goal_essence(const Goal& goal) {
  std::string essence = goal_type_names.of(goal.type);
  essence += " moves " + std::to_string(move_limit(goal).value_or(0));
  switch (goal.type) {
    case GoalType::Win:
      return essence;
    case GoalType::Rule:
      return essence + " " + to_string(goal.rule) + " " + std::to_string(goal.times);
    case GoalType::Move:
      return essence + " " + to_string(goal.pits);
    default:
      return essence + " stones " + std::to_string(goal.stones.value_or(0));
  }
}

std::string question_essence(const Step& step, const StepPlan& plan) {
  if (plan.proof) {
    return goal_essence(plan.proof->goal);
  }
  std::string essence;
  for (const Move& move : plan.moves) {
    essence += std::to_string(move.pit.number) + " ";
  }
  for (const Hole hole : plan.answer) {
    essence += to_string(hole) + " ";
  }
  if (const auto* predict = std::get_if<PredictStep>(&step.body); predict && predict->ask) {
    essence += ask_names.of(*predict->ask);
  }
  if (const auto* quiz = std::get_if<QuizStep>(&step.body)) {
    for (const Choice& choice : quiz->choices) {
      essence += choice.correct ? "1" : "0";
    }
  }
  return essence;
}

}  // namespace

std::string fingerprint(const Step& step, const StepPlan& plan) {
  std::string essence = step.type() == StepType::Unknown ? "" : step_type_names.of(step.type());
  // Only the switches that differ from Mangala count, so a new switch changes no fingerprint.
  for (const Switch which : switch_names.values()) {
    const int value = switch_value(plan.rules, which);
    if (value != switch_value(RuleSet(), which)) {
      essence += "|" + switch_names.of(which) + "=" + std::to_string(value);
    }
  }
  essence += "|" + (plan.start ? to_string(*plan.start) : "");
  return stable_hash(essence + "|" + question_essence(step, plan));
}

}  // namespace mangala
