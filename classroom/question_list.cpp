#include "classroom/question_list.hpp"

#include <algorithm>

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

QuestionList::QuestionList(const std::vector<Shared<Pack>>& editions, Findings& findings,
                           Budget budget)
    : budget_(budget) {
  for (std::size_t edition = 0; edition < editions.size(); ++edition) {
    const std::vector<StepRef>& steps =
        editions_.emplace_back(&findings.about(editions[edition]))->steps();
    for (std::size_t index = 0; index < steps.size(); ++index) {
      add({edition, index});
    }
  }
  for (Place& place : places_) {
    place.is_cancelled = was_deleted(place);
  }
}

void QuestionList::add(Form form) {
  const std::string name = step(form).place();
  const auto [first, end] = by_name_.equal_range(name);
  const auto same = std::find_if(first, end, [&](const auto& each) {
    return !is_another_lesson(places_[each.second].forms.back(), form);
  });
  if (same != end) {
    places_[same->second].forms.push_back(form);
    return;
  }
  const bool is_reused = first != end;
  if (is_reused) {
    places_[first->second].shares_name = true;
  }
  by_name_.emplace(name, places_.size());
  by_name_.emplace(version1::short_form(stable_hash(name)), places_.size());
  places_.push_back({.name = name,
                     .lesson = step(form).lesson().id,
                     .forms = {form},
                     .shares_name = is_reused,
                     .is_written_over = is_reused});
}

const StepRef& QuestionList::step(Form form) const {
  return editions_[form.edition]->steps()[form.index];
}

KnownQuestion& QuestionList::at(Form form) const {
  return editions_[form.edition]->at(form.index, budget_);
}

std::set<std::string> QuestionList::ids_in(std::size_t edition, const std::string& lesson) const {
  std::set<std::string> ids;
  for (Form form{edition}; form.index < editions_[edition]->steps().size(); ++form.index) {
    if (step(form).lesson().id == lesson) {
      ids.insert(at(form).question().id);
    }
  }
  return ids;
}

bool QuestionList::is_another_lesson(Form newer, Form older) const {
  if (step(newer).step() == step(older).step() || pack(older.edition).for_pupils) {
    return false;
  }
  const std::set<std::string> before = ids_in(older.edition, step(older).lesson().id);
  const std::set<std::string> now = ids_in(newer.edition, step(newer).lesson().id);
  return now.size() > 1 && std::none_of(now.begin(), now.end(),
                                        [&](const std::string& id) { return before.contains(id); });
}

bool QuestionList::was_deleted(const Place& place) const {
  const std::size_t last = place.forms.front().edition;
  for (std::size_t newer = 0; newer < last; ++newer) {
    // A lesson that keeps none of its questions is another one under the old id.
    const std::set<std::string> before = ids_in(last, place.lesson);
    for (const std::string& id : ids_in(newer, place.lesson)) {
      if (before.contains(id)) {
        return true;
      }
    }
  }
  return false;
}

const Question* QuestionList::find(const version1::StepWork& work) const {
  const Question* found = nullptr;
  for (auto [each, end] = by_name_.equal_range(work.place); each != end; ++each) {
    for (const Form form : places_[each->second].forms) {
      const Question& question = at(form).question();
      if (fits(work, question)) {
        return &question;
      }
      found = found == nullptr ? &question : found;
    }
  }
  return found;
}

Answers QuestionList::migrate(const version1::StepWork& work) const {
  const Question* const found = find(work);
  if (found == nullptr || !fits(work, *found)) {
    // What was answered cannot be known, only that something was.
    return {
        {found != nullptr ? found->ref.place() : work.place, {}, Mode::Practice, 0, TookHint{}}};
  }
  const Question& question = *found;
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

Answers QuestionList::answers_in(const Submission& submission) const {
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
