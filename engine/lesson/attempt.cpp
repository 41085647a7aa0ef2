#include "lesson/attempt.hpp"

#include <algorithm>
#include <map>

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

std::vector<Attempt> attempts_at(const Question& question, const Answers& answers, Budget budget) {
  std::vector<Attempt> attempts;
  std::map<Mode, std::size_t> latest;
  for (const GivenAnswer& answer : without_superseded(answers)) {
    const bool is_test = answer.mode == Mode::Test;
    const bool has_begun = latest.contains(answer.mode);
    const bool is_open = has_begun && !attempts[latest[answer.mode]].finished;
    if (answer.question != question.id || (is_test && has_begun && !is_open)) {
      continue;
    }
    const bool closes = std::holds_alternative<WentOn>(answer.deed) &&
                        (!question.is_marked() || (is_test && is_open));
    std::optional<Judged> judged;
    if (question.is_marked()) {
      judged = judge_deed(question.ref.step(), question.plan, answer.deed, budget);
    }
    if (!closes && !judged) {
      continue;
    }
    if (!is_open) {
      latest[answer.mode] = attempts.size();
      attempts.push_back({answer.mode, answer.time});
    }
    Attempt& attempt = attempts[latest[answer.mode]];
    if (closes) {
      attempt.finished = true;
    } else if (is_test) {
      add_to_test(attempt, std::move(*judged), question);
    } else {
      add_to_practice(attempt, std::move(*judged));
    }
  }
  return attempts;
}

}  // namespace mangala
