#include "classroom/pupil_work.hpp"

#include <algorithm>
#include <map>

#include "classroom/roster.hpp"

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

PupilWork::PupilWork(const HandedIn& handed, const QuestionList& questions,
                     std::vector<Remark>& remarks)
    : questions_(questions), edition_(questions.editions() - 1) {
  std::set<std::string> unused_places = read(handed.results, remarks);
  for (const Place& place : questions.places()) {
    note_use(place, unused_places);
  }
  for (const PaperMark* const mark : handed.paper_marks) {
    paper_marks_[mark->place] = mark;
    lessons_.insert(mark->place.substr(0, mark->place.find('/')));
  }
  if (!unused_places.empty()) {
    remarks.push_back({RemarkKind::OtherVersion, handed.results.back()->source,
                       msg("report.remark.other-version")
                           .with("pupil", handed.pupil.label())
                           .with("count", static_cast<int>(unused_places.size()))});
  }
}

std::set<std::string> PupilWork::read(const std::vector<const Received*>& results,
                                      std::vector<Remark>& remarks) {
  std::vector<ProfileWork> profiles;
  std::set<std::multiset<std::string>> seen;
  std::set<std::string> places;
  for (const Received* result : results) {
    Answers answers = questions_.answers_in(result->submission);
    const bool is_new = results.size() == 1 || seen.insert(essence_of(answers)).second;
    if (result != results.front()) {
      const RemarkKind kind = is_new ? RemarkKind::Merged : RemarkKind::Duplicate;
      remarks.push_back({kind, result->source,
                         msg("report.remark." + remark_kind_names.of(kind))
                             .with("pupil", result->submission.pupil.label())
                             .with("first", results.front()->source)});
    }
    for (const GivenAnswer& answer : answers) {
      if (std::holds_alternative<WentOn>(answer.deed)) {
        lessons_.insert(answer.lesson());
      } else {
        places.insert(answer.place);
      }
    }
    add_to_profiles(profiles, {{&result->submission}, std::move(answers)});
  }
  logs_.resize(questions_.editions());
  for (std::size_t edition = 0; edition < logs_.size(); ++edition) {
    for (const ProfileWork& profile : profiles) {
      logs_[edition].emplace_back(questions_.pack(edition), profile.answers);
    }
  }
  return places;
}

void PupilWork::note_use(const Place& place, std::set<std::string>& unused_places) {
  // For each question that was answered here, the oldest edition that asks it.
  std::map<std::string, std::size_t> editions;
  for (const Form form : place.forms) {
    const StepRef& step = questions_.step(form);
    for (const GivenAnswer& answer : given_at(form)) {
      const bool is_asked = answer.question == questions_.at(form).question().id &&
                            (answer.mode == Mode::Test || step.lesson().mode != Mode::Test);
      if (is_asked && !place.is_cancelled) {
        unused_places.erase(answer.place);
      }
      if (is_asked && answer.place == place.name) {
        editions[answer.question] = form.edition;
      }
      if (answer.place == place.name || (is_asked && answer.lesson() == place.lesson)) {
        lessons_.insert(place.lesson);
      }
    }
  }
  for (const auto& each : editions) {
    edition_ = std::min(edition_, each.second);
  }
}

Answers PupilWork::given_at(Form form) const {
  Answers all;
  for (const AnswerIndex& log : logs_[form.edition]) {
    if (Answers given = log.at(questions_.step(form)); !given.empty()) {
      given = version1::under_todays_id(std::move(given), questions_.at(form).question());
      all.insert(all.end(), given.begin(), given.end());
    }
  }
  return all;
}

bool PupilWork::was_given(const Place& place) const {
  // Their copy of the lesson is the newest that they are known to have had.
  std::size_t edition = edition_;
  while (edition < questions_.editions() &&
         !find_by_id(questions_.pack(edition).lessons, place.lesson)) {
    ++edition;
  }
  return std::any_of(place.forms.begin(), place.forms.end(), [&](Form form) {
    return form.edition == edition && questions_.at(form).question().is_marked();
  });
}

Grading PupilWork::grading_of(Form form, Budget budget) const {
  Grading untried;
  std::multimap<std::int64_t, Grading> by_time;
  for (const AnswerIndex& log : logs_[form.edition]) {
    Grading grading = questions_.at(form).grade(log.at(questions_.step(form)), budget);
    if (!grading.attempts.empty()) {
      by_time.emplace(grading.counted.began, std::move(grading));
    } else if (grading.grade == Grade::Changed) {
      untried = grading;
    }
  }
  Grading* counted = &untried;
  for (auto& each : by_time) {
    if (counted == &untried || carries_on_from(each.second.counted, counted->counted)) {
      counted = &each.second;
    }
  }
  return std::move(*counted);
}

Marked PupilWork::mark(const Place& place, const std::vector<Form>& forms, bool is_set,
                       Budget budget) const {
  Marked marked{&questions_.at(forms.front())};
  if (const auto paper = paper_marks_.find(place.name);
      paper != paper_marks_.end() && !place.is_written_over) {
    marked.grade = paper->second->is_right ? Grade::FirstTime : Grade::NotSolved;
    marked.is_on_paper = true;
    marked.time = paper->second->time;
    return marked;
  }
  for (const Form form : forms) {
    Grading grading = grading_of(form, budget);
    if (!grading.attempts.empty()) {
      return {&questions_.at(form), grading.grade, false, grading.counted.began,
              std::move(grading.attempts)};
    }
    if (grading.grade == Grade::Changed && !place.shares_name) {
      marked.grade = Grade::Changed;
    }
  }
  if (marked.grade == Grade::NotTried && !(is_set && was_given(place))) {
    marked.grade = Grade::NotAsked;
  }
  return marked;
}

}  // namespace mangala
