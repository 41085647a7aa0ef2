#include "learner/progress.hpp"

#include "base/cancel.hpp"

namespace mangala {

Progress Progress::updated(const std::vector<Shared<Pack>>& packs, const AnswerLog& log,
                           Budget budget, const std::function<void(float)>& on_the_way) const {
  Progress progress;
  for (std::size_t number = 0; number < packs.size(); ++number) {
    const Shared<Pack>& pack = packs[number];
    const auto answers = log.by_pack.find(pack->id);
    if (answers == log.by_pack.end()) {
      continue;
    }
    const auto known = packs_.find(pack->id);
    const Shared<GradedPack> before = known != packs_.end() && known->second->pack.is(pack)
                                          ? known->second
                                          : Shared<GradedPack>();
    if (before->answers.is(answers->second)) {
      progress.packs_.emplace(pack->id, before);
      continue;
    }
    GradedPack graded{pack, answers->second};
    const AnswerIndex index(*pack, *graded.answers);
    const std::vector<StepRef> steps = all_steps_of(pack);
    for (std::size_t each = 0; each < steps.size() && !is_cancelled(budget.cancel); ++each) {
      const StepRef& step = steps[each];
      const Answers given = index.at(step);
      const auto earlier = before->by_place.find(step.place());
      if (earlier != before->by_place.end() && earlier->second->answers == given) {
        graded.by_place.insert(*earlier);
      } else if (!given.empty()) {
        graded.by_place.emplace(step.place(),
                                GradedStep{given, grade(question_at(step, budget), given, budget)});
      }
      if (on_the_way) {
        const float within = static_cast<float>(each) / static_cast<float>(steps.size());
        on_the_way((static_cast<float>(number) + within) / static_cast<float>(packs.size()));
      }
    }
    progress.packs_.emplace(pack->id, std::move(graded));
  }
  return progress;
}

const Grading& Progress::of(const StepRef& step) const {
  static const Grading untried;
  const auto pack = packs_.find(step.pack->id);
  if (pack == packs_.end()) {
    return untried;
  }
  const auto found = pack->second->by_place.find(step.place());
  return found == pack->second->by_place.end() ? untried : found->second->grading;
}

std::optional<GivenAnswer> Progress::latest_in(const Pack& pack) const {
  const auto found = packs_.find(pack.id);
  if (found == packs_.end() || found->second->answers->empty()) {
    return std::nullopt;
  }
  return found->second->answers->back();
}

}  // namespace mangala
