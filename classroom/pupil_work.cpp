#include "classroom/pupil_work.hpp"

#include <algorithm>
#include <map>

namespace mangala {
namespace {

struct ProfileWork {
  std::vector<const Submission*> results;
  Answers answers;
};

/// The results of one profile are parts of one log.
void add_to_profiles(std::vector<ProfileWork>& profiles, ProfileWork own) {
  const Submission& result = *own.results.front();
  std::erase_if(profiles, [&](const ProfileWork& other) {
    if (std::none_of(other.results.begin(), other.results.end(),
                     [&](const Submission* each) { return share_an_id(*each, result); })) {
      return false;
    }
    own.results.insert(own.results.end(), other.results.begin(), other.results.end());
    own.answers = united(own.answers, other.answers);
    return true;
  });
  profiles.push_back(std::move(own));
}

std::multiset<std::string> essence_of(const Answers& answers) {
  std::multiset<std::string> essence;
  for (const GivenAnswer& answer : without_superseded(answers)) {
    // A code has no room for the empty step id of a test's start.
    if (!std::holds_alternative<WentOn>(answer.deed)) {
      essence.insert(answer.place + " " + answer.question + " " + answer.version + " " +
                     deed_text(answer.deed));
    }
  }
  return essence;
}

bool carries_on_from(const Attempt& later, const Attempt& earlier) {
  const auto is_kept = [](const Judged& before, const Judged& after) {
    return before.deed == after.deed || continues(after.deed, before.deed);
  };
  const auto board = [](const Attempt& attempt) {
    return attempt.version ? (*attempt.version)->version : "";
  };
  return board(later) == board(earlier) && later.deeds.size() >= earlier.deeds.size() &&
         std::equal(earlier.deeds.begin(), earlier.deeds.end(), later.deeds.begin(), is_kept);
}

}  // namespace

PupilWork::PupilWork(const RosterEntry& entry, const Shared<Pack>& pack, QuestionList& questions,
                     std::vector<Remark>& remarks) {
  std::vector<ProfileWork> profiles;
  std::set<std::multiset<std::string>> seen;
  std::set<std::string> unused_places;
  for (const Received* result : entry.results) {
    const Answers answers = questions.answers_in(result->submission);
    add_to_profiles(profiles, {{&result->submission}, answers});
    const RemarkKind kind =
        seen.insert(essence_of(answers)).second ? RemarkKind::Merged : RemarkKind::Duplicate;
    if (result != entry.results.front()) {
      remarks.push_back({kind, result->source,
                         msg("report.remark." + remark_kind_names.of(kind))
                             .with("pupil", result->submission.pupil.label())
                             .with("first", entry.results.front()->source)});
    }
    for (const GivenAnswer& answer : answers) {
      if (!std::holds_alternative<WentOn>(answer.deed)) {
        unused_places.insert(answer.place);
      } else if (const auto lesson = find_by_id(pack->lessons, answer.lesson())) {
        lessons_.insert(*lesson);
      }
    }
  }
  for (const ProfileWork& profile : profiles) {
    logs_.emplace_back(*pack, profile.answers);
  }
  for (std::size_t index = 0; index < questions.steps().size(); ++index) {
    for (const AnswerIndex& log : logs_) {
      if (const Answers given = log.at(questions.steps()[index]); !given.empty()) {
        note_use(given, questions.at(index), unused_places);
      }
    }
  }
  if (!unused_places.empty()) {
    remarks.push_back({RemarkKind::OtherVersion, entry.results.back()->source,
                       msg("report.remark.other-version")
                           .with("pupil", entry.pupil.label())
                           .with("count", static_cast<int>(unused_places.size()))});
  }
}

void PupilWork::note_use(const Answers& given, const Question& question,
                         std::set<std::string>& unused_places) {
  const StepRef& step = question.ref;
  for (const GivenAnswer& answer : version1::under_todays_id(given, question)) {
    const bool is_current = answer.question == question.id &&
                            (answer.mode == Mode::Test || step.lesson().mode != Mode::Test);
    if (is_current) {
      unused_places.erase(answer.place);
    }
    if (answer.lesson() == step.lesson().id && (is_current || answer.place == step.place())) {
      lessons_.insert(step.lesson_index);
    }
  }
}

Grading PupilWork::grading_of(const Question& question, Budget budget) const {
  Grading untried;
  std::multimap<std::int64_t, Grading> by_time;
  for (const AnswerIndex& log : logs_) {
    Grading grading = grade(question, log.at(question.ref), budget);
    if (!grading.attempts.empty()) {
      by_time.emplace(grading.counted.began, std::move(grading));
    } else if (grading.grade == Grade::Changed) {
      untried = grading;
    }
  }
  const Grading* counted = nullptr;
  for (const auto& each : by_time) {
    if (counted == nullptr || carries_on_from(each.second.counted, counted->counted)) {
      counted = &each.second;
    }
  }
  return counted == nullptr ? untried : *counted;
}

}  // namespace mangala
