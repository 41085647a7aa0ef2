#include "classroom/findings.hpp"

#include <algorithm>

#include "base/cancel.hpp"
#include "lesson/diagnosis.hpp"
#include "lesson/step_behaviour.hpp"

namespace mangala {

void stop_if_cancelled(Budget budget) {
  if (is_cancelled(budget.cancel)) {
    throw MarkingCancelled();
  }
}

KnownQuestion::KnownQuestion(Question question, const Topics& untaught)
    : question_(std::move(question)),
      topics_(question_->is_marked() ? topics_of(question_->ref.step(), question_->plan)
                                     : Topics()),
      untaught_(untaught) {}

Grading KnownQuestion::grade(const Answers& given, Budget budget) {
  Grading grading = mangala::grade(*question_, given, budget, &rulings_);
  if (is_cancelled(budget.cancel)) {
    rulings_ = {};
    throw MarkingCancelled();
  }
  return grading;
}

KnownQuestion::Signs& KnownQuestion::signs_of(const Question& asked, const Judged& judged) {
  const auto [known, is_new] = signs_.try_emplace(asked.version + deed_text(judged.deed));
  if (is_new) {
    // As practice, since a test's verdicts are no secret from the teacher.
    known->second.seen = observe(asked, {.deeds = {judged}}, untaught_).value();
  }
  return known->second;
}

const Observation& KnownQuestion::shown_by(const Attempt& attempt, const Judged& judged) {
  return signs_of(attempt.asked(*question_), judged).seen;
}

const Misconception* KnownQuestion::cause_of(const Attempt& attempt, const Judged& wrong,
                                             const Knowledge& knowledge) {
  const Question& asked = attempt.asked(*question_);
  Signs& signs = signs_of(asked, wrong);
  std::vector<const Misconception*> fitting = signs.seen.fitting;
  // A long plan fails for want of looking ahead, so suspicion alone does not blame a belief for it.
  constexpr std::size_t longest_telling_line = 3;
  if (fitting.empty() && asked.plan.moves.size() > longest_telling_line) {
    return nullptr;
  }
  for (const Misconception& each : misconceptions()) {
    if (!knowledge.suspects(each) || !each.applies(asked.plan.rules) ||
        untaught_.contains(each.topic)) {
      continue;
    }
    const auto [fits, is_new] = signs.fits_if_suspected.try_emplace(&each);
    if (is_new) {
      const Step& step = asked.ref.step();
      fits->second = behaviour_of(step).fit(step, asked.plan, wrong, {each, true}).has_value();
    }
    std::erase(fitting, &each);
    if (fits->second) {
      fitting.push_back(&each);
    }
  }
  fitting = knowledge.likeliest(std::move(fitting));
  return fitting.size() == 1 ? fitting.front() : nullptr;
}

KnownPack::KnownPack(const Shared<Pack>& pack, Findings& findings)
    : pack_(pack), findings_(findings), syllabus_(*pack), steps_(all_steps_of(pack)) {
  std::erase_if(steps_, [](const StepRef& ref) { return !ref.step().type().is_question; });
  questions_.resize(steps_.size());
}

KnownQuestion& KnownPack::at(std::size_t index, Budget budget) {
  std::optional<KnownQuestion>& known = questions_[index];
  if (!known) {
    const StepRef& step = steps_[index];
    known.emplace(planned_question(step, findings_.plan(step, budget)),
                  syllabus_.untaught_at(step));
  }
  return *known;
}

KnownPack& Findings::about(const Shared<Pack>& pack) {
  for (auto [each, end] = packs_.equal_range(pack->id); each != end; ++each) {
    if (each->second.pack() == pack) {
      return each->second;
    }
  }
  return packs_.emplace(pack->id, KnownPack(pack, *this))->second;
}

StepPlan Findings::plan(const StepRef& step, Budget budget) {
  const std::vector<Shared<Step>>& steps = step.lesson().steps;
  const std::optional<RulesSpec> rules = lesson_rules(*step.pack, step.lesson());
  std::size_t index = step.step_index;
  while (index > 0 && !steps[index]->position) {
    --index;
  }
  const StepPlan none;
  const StepPlan* last = &none;
  for (; index <= step.step_index; ++index) {
    const std::string key = steps[index]->id + steps[index]->position.value_or("");
    const auto [first, end] = plans_.equal_range(key);
    auto known = std::find_if(first, end, [&](const auto& each) {
      return each.second.step == steps[index] && each.second.rules == rules &&
             each.second.previous == last->next;
    });
    if (known == end) {
      StepPlan plan = plan_step(*steps[index], rules, last->next, budget);
      stop_if_cancelled(budget);
      known = plans_.emplace(key, Planned{steps[index], rules, last->next, std::move(plan)});
    }
    last = &known->second.plan;
  }
  return *last;
}

}  // namespace mangala
