#include "lesson/question.hpp"

#include <set>

#include "base/letters.hpp"
#include "base/stable_hash.hpp"
#include "mangala/notation.hpp"
#include "search/goal.hpp"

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

std::string set_essence(const std::set<std::string>& parts) {
  std::string essence;
  for (const std::string& part : parts) {
    essence += std::to_string(part.size()) + ":" + part;
  }
  return essence + ";";
}

/// Spacing does not count, and nor does a translation that is added.
std::string words_essence(const Text& text) {
  return set_essence({on_one_line(text.in(Language::Turkish))});
}

std::string authors_ask(const Step& step) {
  std::set<std::string> marks;
  for (const Mark& mark : step.marks) {
    if (mark.type != MarkType::Unknown) {
      marks.insert(mark_type_names.of(mark.type) + to_string(mark.at) +
                   (mark.type == MarkType::Arrow ? to_string(mark.to) : words_essence(mark.text)));
    }
  }
  return words_essence(step.title) + words_essence(step.text) + set_essence(marks);
}

std::string ask_of(const Step& step, const StepPlan& plan) {
  if (plan.proof) {
    return goal_essence(plan.proof->goal);
  }
  if (const auto* const select = std::get_if<SelectStep>(&step.body)) {
    return select->find ? find_names.of(*select->find) : authors_ask(step);
  }
  if (const auto* const quiz = std::get_if<QuizStep>(&step.body)) {
    std::set<std::string> choices;
    for (const Choice& choice : quiz->choices) {
      choices.insert(words_essence(choice.text));
    }
    return authors_ask(step) + set_essence(choices);
  }
  std::string ask;
  for (const Move& move : plan.moves) {
    ask += std::to_string(move.pit.number) + " ";
  }
  if (const auto* const predict = std::get_if<PredictStep>(&step.body); predict && predict->ask) {
    ask += ask_names.of(*predict->ask);
  }
  return ask;
}

}  // namespace

bool is_question(const Step& step) {
  const StepType type = step.type();
  return type == StepType::Sow || type == StepType::Predict || type == StepType::Select ||
         type == StepType::Quiz || type == StepType::Task;
}

std::string id_when_asking(const Step& step, const StepPlan& plan, const std::string& ask) {
  std::string essence = step.type() == StepType::Unknown ? "" : step_type_names.of(step.type());
  // Only the switches that differ from Mangala count, so a new switch changes no id.
  for (const Switch which : switch_names.values()) {
    const int value = switch_value(plan.rules, which);
    if (value != switch_value(RuleSet(), which)) {
      essence += "|" + switch_names.of(which) + "=" + std::to_string(value);
    }
  }
  essence += "|" + (plan.start ? to_string(*plan.start) : "");
  return stable_hash(essence + "|" + ask);
}

std::string question_id(const Step& step, const StepPlan& plan) {
  // A skipped step asks nothing, so once it is mended it is a new question.
  return id_when_asking(step, plan, plan.playable ? ask_of(step, plan) : "skipped");
}

std::string choice_id(const Choice& choice) {
  constexpr std::size_t dropped_digits = 8;
  return stable_hash(words_essence(choice.text)).substr(dropped_digits);
}

Question question_at(const StepRef& ref, Budget budget) {
  return planned_question(ref, plan_step(*ref.pack, ref.lesson(), ref.step_index, budget));
}

Question planned_question(const StepRef& ref, StepPlan plan) {
  std::string id = question_id(ref.step(), plan);
  return {ref, std::move(plan), std::move(id)};
}

}  // namespace mangala
