#include "lesson/steps/task.hpp"

#include "lesson/believed_play.hpp"
#include "lesson/question.hpp"
#include "lesson/step_behaviour.hpp"
#include "mangala/notation.hpp"
#include "rules/events.hpp"
#include "search/goal.hpp"

namespace mangala {
namespace {

class TaskType final : public StepTypeWith<TaskStep> {
 public:
  TaskType()
      : StepTypeWith({.name = "task",
                      .order = 7,
                      .is_question = true,
                      .learner_acts = true,
                      .advances_board = true}) {}

  [[nodiscard]] std::unique_ptr<Activity> start(ActivitySetup setup) const override {
    return start_task(std::move(setup));
  }

  [[nodiscard]] StepBody draft(const RuleSet& /*rules*/, const std::vector<Pit>& /*moves*/,
                               Pit /*first*/) const override {
    return TaskStep{.goal = GoalSpec{.goal = {.type = GoalType::Gain}}};
  }

  void list_keys(Keys& keys, StepBody& body) const override {
    list_task_keys(keys, body.get<TaskStep>());
  }

  [[nodiscard]] bool fits_version_1(const StepBody& body) const override {
    const auto& own = body.get<TaskStep>();
    return !own.asks_refutation &&
           !(own.goal && (own.goal->goal.one_turn || own.goal->goal.announced));
  }

  bool plan(StepPlanner& planner) const override {
    return plan_task(body_of(planner.step()), planner.plan(), planner.budget());
  }

  [[nodiscard]] std::string ask(const Step& step, const StepPlan& plan) const override {
    const Goal& goal = plan.proof.value().goal;
    std::string essence = goal_type_names.of(goal.type) + " moves " +
                          std::to_string(move_limit(goal).value_or(0)) +
                          (goal.one_turn ? " one-turn" : "");
    switch (row_of(goal.type).detail) {
      case GoalDetail::None:
        return essence;
      case GoalDetail::Rule:
        return essence + " " + to_string(goal.rule) + " " + std::to_string(goal.times);
      case GoalDetail::Pits:
        return essence + " " + (step.key_withheld ? authors_ask(step) : to_string(goal.pits));
      default:
        return essence + " stones " + std::to_string(goal.stones.value_or(0));
    }
  }

  [[nodiscard]] std::optional<Judged> judge(const Step& step, const StepPlan& plan,
                                            const Deed& deed, Budget budget) const override {
    const auto* const played = std::get_if<Played>(&deed);
    if (played == nullptr || played->moves.empty()) {
      return std::nullopt;
    }
    try {
      play_line(plan.rules, plan.start.value(), played->moves);
    } catch (const Error&) {
      return std::nullopt;
    }
    if (step.key_withheld) {
      return Judged{deed};
    }
    const LineJudgement judgement = judge_line(task_of(body_of(step), plan), played->moves, budget);
    return Judged{deed, judgement.verdict, judgement.sound};
  }

  [[nodiscard]] bool is_whole(const Step& step, const StepPlan& plan,
                              const Deed& deed) const override {
    const Task task = task_of(body_of(step), plan);
    const GoalState end =
        GoalTracker(task.rules, task.start, task.goal).after(std::get<Played>(deed).moves);
    return end.standing != Standing::Open || end.moves_left <= 0;
  }

  [[nodiscard]] Topics topics(const Step& step, const StepPlan& plan) const override {
    const Goal& goal = plan.proof.value().goal;
    if (goal.type == GoalType::Rule) {
      return {topic_of(goal.rule)};
    }
    return goal.type == GoalType::Defend ? topics_threatened(plan.rules, *plan.start)
                                         : StepBehaviour::topics(step, plan);
  }

  [[nodiscard]] std::optional<Fit> fit(const Step& step, const StepPlan& plan, const Judged& answer,
                                       Belief belief) const override {
    return fit_to_task(task_of(body_of(step), plan), asks_for_the_most(body_of(step).goal->goal),
                       answer, belief);
  }

  /// Scripted replies and themes point at the solution too.
  void withhold_key(Step& step) const override { step.body = TaskStep{body_of(step).goal}; }
};

}  // namespace

const StepType& TaskStep::type() {
  static const TaskType type;
  return type;
}

}  // namespace mangala
