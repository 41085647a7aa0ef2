#include "lesson/diagnosis.hpp"

#include <algorithm>
#include <limits>

#include "base/mapped.hpp"
#include "lesson/step_behaviour.hpp"

namespace mangala {
namespace {

std::vector<const Misconception*> thinkable(const RuleSet& rules, const Topics& untaught) {
  std::vector<const Misconception*> found;
  for (const Misconception& each : misconceptions()) {
    if (each.applies(rules) && !untaught.contains(each.topic)) {
      found.push_back(&each);
    }
  }
  return found;
}

/// How many events the imagined move shares with the true one.
std::ptrdiff_t parting(const RuleSet& rules, const Diagnosis& diagnosis) {
  const Fit& fit = diagnosis.fit;
  if (!fit.imagined) {
    return std::numeric_limits<std::ptrdiff_t>::max();
  }
  const std::vector<Event>& seen = fit.imagined->events;
  const std::vector<Event> truth = play(rules, fit.imagined->before, fit.imagined->pit).events;
  // A belief in an extra move parts after the move, though it may also put off the ending.
  if (diagnosis.cause()->deviation.again != nullptr) {
    return std::ssize(truth);
  }
  return std::mismatch(seen.begin(), seen.end(), truth.begin(), truth.end()).first - seen.begin();
}

std::vector<Diagnosis> all_that_fit(const Step& step, const StepPlan& plan, const Judged& wrong,
                                    const Topics& untaught, const Knowledge& knowledge) {
  const bool asks_for_the_path = topics_of(step, plan) == Topics{Topic::Sowing};
  std::vector<Diagnosis> found;
  for (const Misconception* const each : thinkable(plan.rules, untaught)) {
    const bool is_suspected = knowledge.suspects(*each);
    if (each->is_drastic && !asks_for_the_path && !is_suspected) {
      continue;
    }
    if (std::optional<Fit> fit = behaviour_of(step).fit(step, plan, wrong, {*each, is_suspected})) {
      found.push_back({{each}, std::move(*fit)});
    }
  }
  std::stable_sort(found.begin(), found.end(), [&](const Diagnosis& one, const Diagnosis& other) {
    return parting(plan.rules, one) < parting(plan.rules, other);
  });
  return found;
}

std::vector<const Misconception*> causes_of(const std::vector<Diagnosis>& fits) {
  return mapped(fits, [](const Diagnosis& each) { return each.cause(); });
}

}  // namespace

std::optional<Diagnosis> diagnose(const Step& step, const StepPlan& plan, const Judged& wrong,
                                  const Topics& untaught, const Knowledge& knowledge) {
  const std::vector<Diagnosis> fits = all_that_fit(step, plan, wrong, untaught, knowledge);
  const std::vector<const Misconception*> likeliest = knowledge.likeliest(causes_of(fits));
  for (const Diagnosis& each : fits) {
    if (each.cause() == likeliest.front()) {
      return Diagnosis{likeliest, each.fit};
    }
  }
  return std::nullopt;
}

std::optional<Observation> observe(const Question& question, const Attempt& attempt,
                                   const Topics& untaught) {
  const Step& step = question.ref.step();
  const StepPlan& plan = question.plan;
  if (attempt.mode == Mode::Test || !question.is_marked()) {
    return std::nullopt;
  }
  Observation seen{attempt.began, plan.rules, topics_of(step, plan)};
  if (attempt.flawless()) {
    seen.ruled_out = thinkable(plan.rules, untaught);
    std::erase_if(seen.ruled_out, [&](const Misconception* each) {
      return behaviour_of(step).fit(step, plan, attempt.deeds.back(), {*each}).has_value();
    });
    return seen;
  }
  for (const Judged& judged : attempt.deeds) {
    if (judged.verdict == Verdict::Wrong && seen.fitting.empty()) {
      seen.fitting = causes_of(all_that_fit(step, plan, judged, untaught, {}));
    }
  }
  return seen;
}

}  // namespace mangala
