#include "results/question_finder.hpp"

#include "results/code_bytes.hpp"

namespace mangala {

QuestionFinder::QuestionFinder(const Shared<Pack>& pack, Budget budget) : budget_(budget) {
  for (std::size_t lesson = 0; lesson < pack->lessons.size(); ++lesson) {
    for (const StepRef& ref : steps_of(pack, lesson)) {
      if (is_question(ref.step())) {
        const std::string address = address_of(ref.lesson(), ref.step());
        by_address_[address].push_back(questions_.size());
        by_address_[short_address(address)].push_back(questions_.size());
        questions_.push_back(ref);
      }
    }
  }
}

const StepPlan& QuestionFinder::plan(std::size_t index) {
  if (!plans_.contains(index)) {
    const StepRef& ref = questions_[index];
    plans_[index] = plan_step(*ref.pack, ref.lesson(), ref.step_index, budget_);
  }
  return plans_[index];
}

std::optional<QuestionFinder::Found> QuestionFinder::find(const StepWork& work) {
  const auto candidates = by_address_.find(work.address);
  if (candidates == by_address_.end()) {
    return std::nullopt;
  }
  for (const std::size_t index : candidates->second) {
    const std::string current = fingerprint(questions_[index].step(), plan(index));
    if (plan(index).playable &&
        (work.fingerprint == current || work.fingerprint == short_fingerprint(current))) {
      return Found{index};
    }
  }
  return Found{candidates->second.front(), true};
}

}  // namespace mangala
