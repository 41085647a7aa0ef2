#include "learner/progress.hpp"

#include <algorithm>

#include "base/cancel.hpp"
#include "lesson/diagnosis.hpp"
#include "lesson/drill.hpp"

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
    GradedPack graded{pack, answers->second,
                      before->syllabus ? *before->syllabus : Syllabus(*pack)};
    const AnswerIndex index(*pack, *graded.answers);
    const std::vector<StepRef> steps = all_steps_of(pack);
    for (std::size_t each = 0; each < steps.size() && !is_cancelled(budget.cancel); ++each) {
      const StepRef& step = steps[each];
      const Answers given = index.at(step);
      const auto earlier = before->by_place.find(step.place());
      if (earlier != before->by_place.end() && earlier->second->answers == given) {
        graded.by_place.insert(*earlier);
      } else if (!given.empty()) {
        graded.by_place.emplace(
            step.place(), graded_step(step, given, graded.syllabus->untaught_at(step), budget));
      }
      if (on_the_way) {
        const float within = static_cast<float>(each) / static_cast<float>(steps.size());
        on_the_way((static_cast<float>(number) + within) / static_cast<float>(packs.size()));
      }
    }
    progress.packs_.emplace(pack->id, std::move(graded));
  }
  progress.grade_drills(*this, log.answers_in(std::string(drills_pack_id)));
  progress.work_out_knowledge();
  return progress;
}

Progress::GradedStep Progress::graded_step(const StepRef& step, const Answers& given,
                                           const Topics& untaught, Budget budget) {
  const Question question = question_at(step, budget);
  GradedStep graded{given, grade(question, given, budget)};
  for (const Attempt& attempt : graded.grading.attempts) {
    if (std::optional<Observation> seen = observe(attempt.asked(question), attempt, untaught)) {
      graded.observations.push_back(std::move(*seen));
    }
  }
  return graded;
}

void Progress::grade_drills(const Progress& earlier, const Answers& answers) {
  const auto known = earlier.packs_.find(std::string(drills_pack_id));
  const Shared<GradedPack> before =
      known == earlier.packs_.end() ? Shared<GradedPack>() : known->second;
  GradedPack graded;
  for (const Answers& given : by_question(answers)) {
    const std::string& place = given.front().place;
    const auto same = before->by_place.find(place);
    if (same != before->by_place.end() && same->second->answers == given) {
      graded.by_place.insert(*same);
    } else if (const std::optional<StepRef> drill = drill_at(place)) {
      graded.by_place.emplace(
          place, graded_step(*drill, given, Syllabus(*drill->pack).untaught_at(*drill), {}));
    }
  }
  packs_.emplace(drills_pack_id, std::move(graded));
}

void Progress::work_out_knowledge() {
  std::vector<const Observation*> all;
  for (const auto& pack : packs_) {
    for (const auto& step : pack.second->by_place) {
      for (const Observation& observation : step.second->observations) {
        all.push_back(&observation);
      }
    }
  }
  std::stable_sort(all.begin(), all.end(), [](const Observation* one, const Observation* other) {
    return one->time < other->time;
  });
  for (const Observation* const observation : all) {
    knowledge_.observe(*observation);
  }
}

const Grading& Progress::of(const StepRef& step) const {
  return at(step.pack->id, step.place());
}

const Grading& Progress::of_drill(const std::string& place) const {
  return at(std::string(drills_pack_id), place);
}

const Grading& Progress::at(const std::string& pack_id, const std::string& place) const {
  static const Grading untried;
  const auto pack = packs_.find(pack_id);
  if (pack == packs_.end()) {
    return untried;
  }
  const auto found = pack->second->by_place.find(place);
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
