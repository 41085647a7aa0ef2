#include "lesson/step_behaviour.hpp"

#include <algorithm>

namespace mangala {
namespace {

class Skipping final : public Activity {
 public:
  explicit Skipping(ActivitySetup setup) : Activity(std::move(setup)) { finish(); }

  void handle(const Command& /*command*/) override {}

 private:
  void describe(StepView& view) const override {
    std::vector<Message> reasons;
    for (const Problem& problem : plan().problems) {
      reasons.push_back(problem.message);
    }
    view = StepView{.title = msg("skip.title"),
                    .text = msg("skip.text"),
                    .notes = Message::joined(std::move(reasons)),
                    .status = msg("status.skipped"),
                    .done = true};
  }
};

class UnknownType final : public StepTypeOf<UnknownStep, Skipping> {
 public:
  UnknownType() : StepTypeOf({.only_talks = true}) {}

  bool plan(StepPlanner& /*planner*/) const override { return false; }
};

}  // namespace

const StepType& UnknownStep::type() {
  static const UnknownType type;
  return type;
}

std::string StepBehaviour::ask(const Step& /*step*/, const StepPlan& plan) const {
  std::string pits;
  for (const Move& move : plan.moves) {
    pits += std::to_string(move.pit.number) + " ";
  }
  return pits;
}

std::vector<Option> StepBehaviour::options(const Step& /*step*/, const StepPlan& /*plan*/) const {
  return {};
}

std::optional<Judged> StepBehaviour::judge(const Step& step, const StepPlan& plan, const Deed& deed,
                                           Budget /*budget*/) const {
  const auto* const picked = std::get_if<Picked>(&deed);
  const std::vector<Option> all = options(step, plan);
  const auto index = picked == nullptr ? std::nullopt : find_option(all, *picked);
  return index ? std::optional(by_key(step, deed, all[*index].right)) : std::nullopt;
}

bool StepBehaviour::is_whole(const Step& /*step*/, const StepPlan& /*plan*/,
                             const Deed& /*deed*/) const {
  return true;
}

Topics StepBehaviour::topics(const Step& /*step*/, const StepPlan& plan) const {
  return topics_fired(plan.moves, plan.learner);
}

std::optional<Fit> StepBehaviour::fit(const Step& /*step*/, const StepPlan& /*plan*/,
                                      const Judged& answer, Belief /*belief*/) const {
  return answer.verdict == Verdict::Wrong ? std::nullopt : std::optional(Fit{});
}

Judged StepBehaviour::by_key(const Step& step, const Deed& deed, bool right) {
  const Verdict verdict = right ? Verdict::Solved : Verdict::Wrong;
  return {deed, step.key_withheld ? Verdict::Unknown : verdict};
}

bool StepBehaviour::are_on_board(const std::vector<Hole>& holes, const StepPlan& plan) {
  return !holes.empty() &&
         std::all_of(holes.begin(), holes.end(), [&](Hole hole) { return plan.start->has(hole); });
}

const StepBehaviour& behaviour_of(const Step& step) {
  return dynamic_cast<const StepBehaviour&>(step.type());
}

std::unique_ptr<Activity> make_activity(ActivitySetup setup) {
  if (!setup.plan.playable) {
    return std::make_unique<Skipping>(std::move(setup));
  }
  const StepBehaviour& behaviour = behaviour_of(*setup.step);
  return behaviour.start(std::move(setup));
}

std::optional<Judged> judge_deed(const Step& step, const StepPlan& plan, const Deed& deed,
                                 Budget budget) {
  return std::holds_alternative<TookHint>(deed)
             ? Judged{deed}
             : behaviour_of(step).judge(step, plan, deed, budget);
}

bool is_whole(const Step& step, const StepPlan& plan, const Deed& deed) {
  return behaviour_of(step).is_whole(step, plan, deed);
}

Topics topics_of(const Step& step, const StepPlan& plan) {
  const Topics topics = behaviour_of(step).topics(step, plan);
  return topics.empty() ? Topics{Topic::Other} : topics;
}

std::vector<Option> options_of(const Step& step, const StepPlan& plan) {
  return behaviour_of(step).options(step, plan);
}

std::optional<std::size_t> find_option(const std::vector<Option>& options, const Picked& picked) {
  std::optional<std::size_t> found;
  for (std::size_t index = 0; index < options.size(); ++index) {
    // A pupil cannot tell two choices of the same words apart, so the right one stands for both.
    if (options[index].id == picked.choice && (!found || options[index].right)) {
      found = index;
    }
  }
  return found;
}

}  // namespace mangala
