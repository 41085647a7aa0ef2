#include "classroom/question_list.hpp"

#include <algorithm>
#include <set>

#include "base/stable_hash.hpp"
#include "lesson/verdict.hpp"

namespace mangala {
namespace {

bool fits(const version1::StepWork& work, const Question& question) {
  const std::string print = version1::fingerprint_of(question);
  return question.is_marked() &&
         (work.fingerprint == print || work.fingerprint == version1::short_form(print));
}

/// Version 1 did not say whether it was a test, but no test gave a hint or a second try.
bool was_practice(const std::vector<Deed>& deeds, const Question& question, Budget budget) {
  return std::any_of(deeds.begin(), deeds.end(), [&](const Deed& deed) {
    const auto judged = judge_deed(question.ref.step(), question.plan, deed, budget);
    return std::holds_alternative<TookHint>(deed) ||
           (&deed != &deeds.back() && judged && judged->verdict == Verdict::Wrong);
  });
}

}  // namespace

QuestionList::QuestionList(const Shared<Pack>& pack, Budget budget) : budget_(budget) {
  for (const StepRef& ref : all_steps_of(pack)) {
    if (ref.step().type().is_question) {
      by_place_.emplace(ref.place(), steps_.size());
      by_place_.emplace(version1::short_form(stable_hash(ref.place())), steps_.size());
      steps_.push_back(ref);
    }
  }
}

const Question& QuestionList::at(std::size_t index) {
  if (!planned_.contains(index)) {
    planned_.emplace(index, question_at(steps_[index], budget_));
  }
  return planned_.at(index);
}

std::optional<std::size_t> QuestionList::find(const version1::StepWork& work) {
  const auto [first, end] = by_place_.equal_range(work.place);
  for (auto each = first; each != end; ++each) {
    if (fits(work, at(each->second))) {
      return each->second;
    }
  }
  return first == end ? std::nullopt : std::optional(first->second);
}

Answers QuestionList::migrate(const version1::StepWork& work) {
  const std::optional<std::size_t> index = find(work);
  if (!index || !fits(work, at(*index))) {
    // What was answered cannot be known, only that something was.
    return {{index ? steps_[*index].place() : work.place, {}, Mode::Practice, 0, TookHint{}}};
  }
  const Question& question = at(*index);
  std::vector<Deed> deeds;
  std::vector<Deed> of_last_visit;
  for (const version1::Visit& visit : work.visits) {
    of_last_visit = version1::deeds_of(visit, question, budget_);
    deeds.insert(deeds.end(), of_last_visit.begin(), of_last_visit.end());
  }
  Mode mode = Mode::Practice;
  if (question.ref.lesson().mode == Mode::Test && !was_practice(deeds, question, budget_)) {
    // A step of a test that was left began again.
    mode = Mode::Test;
    deeds = of_last_visit;
  }
  Answers answers;
  for (Deed& deed : deeds) {
    answers.push_back({question.ref.place(), question.id, mode, 0, std::move(deed)});
  }
  return answers;
}

Answers QuestionList::answers_in(const Submission& submission) {
  Answers answers = submission.answers;
  std::int64_t time = submission.time * 1000;
  Answers tapped;
  std::set<std::string> practised;
  for (const version1::StepWork& work : submission.taps) {
    for (GivenAnswer& answer : work.visits.empty() ? Answers() : migrate(work)) {
      if (answer.mode == Mode::Practice && !answer.question.empty()) {
        practised.insert(answer.lesson());
      }
      tapped.push_back(std::move(answer));
    }
  }
  for (GivenAnswer& answer : tapped) {
    answer.mode = practised.contains(answer.lesson()) ? Mode::Practice : answer.mode;
    answer.time = time++;
    answers.push_back(std::move(answer));
  }
  return answers;
}

}  // namespace mangala
