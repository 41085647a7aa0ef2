#include "lesson/attempt.hpp"

#include <algorithm>
#include <map>

#include "lesson/versions.hpp"

namespace mangala {
namespace {

void add_to_test(Attempt& attempt, Judged judged, const Question& question) {
  const bool is_hint = std::holds_alternative<TookHint>(judged.deed);
  if (is_hint || (!attempt.deeds.empty() && !continues(judged.deed, attempt.deeds.back().deed))) {
    return;
  }
  attempt.finished = is_whole(question.ref.step(), question.plan, judged.deed);
  attempt.deeds = {std::move(judged)};
}

void add_to_practice(Attempt& attempt, Judged judged) {
  attempt.finished = judged.verdict == Verdict::Solved;
  attempt.deeds.push_back(std::move(judged));
}

/// Sorts one pupil's answers to a question into attempts.
class AttemptList {
 public:
  AttemptList(const Question& question, Budget budget, Rulings& known)
      : question_(question), budget_(budget), known_(known) {}

  void add(const GivenAnswer& answer) {
    const bool is_test = answer.mode == Mode::Test;
    const bool goes_on = std::holds_alternative<WentOn>(answer.deed);
    const auto latest = latest_.find({answer.mode, answer.version});
    const bool is_open = latest != latest_.end() && !attempts_[latest->second].finished;
    if (answer.question != question_.id) {
      return;
    }
    if (is_test && test_ && (goes_on || !is_open)) {
      attempts_[*test_].finished |= goes_on;
      return;
    }
    const Attempt fresh{.mode = answer.mode, .began = answer.time, .version = version_of(answer)};
    if (!answer.version.empty() && !fresh.version) {
      return;
    }
    const Question& asked = fresh.asked(question_);
    const bool closes = goes_on && (!asked.is_marked() || is_test);
    std::optional<Judged> judged = judge(asked, answer.deed);
    if (!closes && !judged) {
      return;
    }
    std::size_t& place = latest_[{answer.mode, answer.version}];
    if (!is_open) {
      place = attempts_.size();
      attempts_.push_back(fresh);
      test_ = is_test ? place : test_;
    }
    if (closes) {
      attempts_[place].finished = true;
    } else if (is_test) {
      add_to_test(attempts_[place], std::move(*judged), asked);
    } else {
      add_to_practice(attempts_[place], std::move(*judged));
    }
  }

  std::vector<Attempt> take() { return std::move(attempts_); }

 private:
  const std::optional<Shared<Question>>& version_of(const GivenAnswer& answer) {
    const auto [place, is_new] = known_.versions.try_emplace(answer.version);
    if (is_new) {
      place->second = version_named(question_, answer.version, budget_);
    }
    return place->second;
  }

  const std::optional<Judged>& judge(const Question& asked, const Deed& deed) {
    const auto [place, is_new] = known_.deeds.try_emplace({asked.version, deed_text(deed)});
    if (is_new && asked.is_marked()) {
      place->second = judge_deed(asked.ref.step(), asked.plan, deed, budget_);
    }
    return place->second;
  }

  const Question& question_;
  Budget budget_;
  Rulings& known_;
  std::vector<Attempt> attempts_;
  // Places in `attempts_`: the one test, and the latest in each mode and version.
  std::optional<std::size_t> test_;
  std::map<std::pair<Mode, std::string>, std::size_t> latest_;
};

}  // namespace

int Attempt::mistakes() const {
  return static_cast<int>(std::count_if(deeds.begin(), deeds.end(), [](const Judged& judged) {
    return judged.verdict == Verdict::Wrong;
  }));
}

int Attempt::hints() const {
  return static_cast<int>(std::count_if(deeds.begin(), deeds.end(), [](const Judged& judged) {
    return std::holds_alternative<TookHint>(judged.deed);
  }));
}

bool Attempt::solved() const {
  return !deeds.empty() && deeds.back().verdict == Verdict::Solved;
}

std::vector<Attempt> attempts_at(const Question& question, const Answers& answers, Budget budget,
                                 Rulings* known) {
  Rulings own;
  AttemptList attempts(question, budget, known != nullptr ? *known : own);
  for (const GivenAnswer& answer : without_superseded(answers)) {
    attempts.add(answer);
  }
  return attempts.take();
}

}  // namespace mangala
