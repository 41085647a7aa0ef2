#include "classroom/topics.hpp"

#include "explain/words.hpp"
#include "lesson/steps/predict.hpp"
#include "lesson/steps/select.hpp"
#include "lesson/steps/sow.hpp"
#include "rules/events.hpp"

namespace mangala {
namespace {

Topic topic_of(Rule rule) {
  return topic_names.parse(rule_names.of(rule)).value();
}

std::set<Topic> topics_fired(const std::vector<Move>& moves, Side mover) {
  std::set<Topic> topics;
  for (const Move& move : moves) {
    for (const Rule rule : move.fired) {
      if (move.mover == mover || rule == Rule::Collect) {
        topics.insert(topic_of(rule));
      }
    }
  }
  return topics;
}

std::set<Topic> topics_threatened(const StepPlan& plan) {
  return topics_fired(threats(plan.rules, plan.start.value()), opponent(plan.learner));
}

/// The rule that a learner might have expected the move to fire.
Topic topic_missed(Outcome outcome) {
  switch (outcome) {
    case Outcome::StoreWithoutRepeat:
      return Topic::RepeatTurn;
    case Outcome::OwnPitNotEmpty:
    case Outcome::FacingPitEmpty:
    case Outcome::NoEmptyPitCapture:
      return Topic::EmptyPitCapture;
    case Outcome::NoPairingInOwnRow:
    case Outcome::OddCount:
    case Outcome::OddAndNotThree:
    case Outcome::NoPairing:
      return Topic::Pairing;
    default:
      return Topic::Castle;
  }
}

std::set<Topic> topics_predicted(Ask ask, const StepPlan& plan) {
  const Move& move = plan.moves.front();
  if (ask == Ask::Landing) {
    return {Topic::Sowing};
  }
  if (ask == Ask::NextPlayer && move.after.to_move()) {
    return {Topic::RepeatTurn};
  }
  return move.fired.empty() ? std::set{topic_missed(move.outcome)}
                            : topics_fired(plan.moves, move.mover);
}

std::set<Topic> topics_if_any(const Step& step, const StepPlan& plan) {
  if (const auto* predict = step.body.as<PredictStep>()) {
    return topics_predicted(predict->ask.value(), plan);
  }
  if (const auto* select = step.body.as<SelectStep>(); select && select->find) {
    const std::optional<Rule> rule = rule_of(*select->find);
    return rule ? std::set{topic_of(*rule)} : topics_threatened(plan);
  }
  if (step.is<SowStep>()) {
    return {Topic::Sowing};
  }
  if (!plan.proof) {
    return {};
  }
  const Goal& goal = plan.proof->goal;
  if (goal.type == GoalType::Rule) {
    return {topic_of(goal.rule)};
  }
  return goal.type == GoalType::Defend ? topics_threatened(plan)
                                       : topics_fired(plan.moves, plan.learner);
}

}  // namespace

Message topic_name(Topic topic) {
  const std::optional<Rule> rule = rule_names.parse(topic_names.of(topic));
  return rule ? rule_name(*rule) : msg("report.topic." + topic_names.of(topic));
}

std::set<Topic> topics_of(const Step& step, const StepPlan& plan) {
  const std::set<Topic> topics = topics_if_any(step, plan);
  return topics.empty() ? std::set{Topic::Other} : topics;
}

}  // namespace mangala
