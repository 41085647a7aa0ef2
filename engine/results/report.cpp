#include "results/report.hpp"

#include <algorithm>
#include <map>

#include "learner/progress_file.hpp"
#include "results/question_finder.hpp"
#include "results/roster.hpp"
#include "search/cancel.hpp"

namespace mangala {
namespace {

/// One pupil's work by question. It is null where it was done on another version.
using WorkByQuestion = std::map<std::size_t, const StepWork*>;

bool carries_on_from(const StepWork& later, const StepWork& earlier) {
  return later.visits.size() > earlier.visits.size() &&
         std::equal(earlier.visits.begin(), earlier.visits.end(), later.visits.begin());
}

std::string key_of_visits(const std::vector<Visit>& visits) {
  std::string key;
  for (const Visit& visit : visits) {
    for (const std::string& action : action_names(visit)) {
      key.append(action).append(" ");
    }
    key += '\n';
  }
  return key;
}

void find_commonest_wrong(QuestionReport& question, const std::vector<Shared<Replay>>& answers) {
  std::map<std::string, int> pupils_by_key;
  for (const Shared<Replay>& answer : answers) {
    for (const WrongAnswer& wrong : answer->wrong_answers) {
      if (const int pupils = ++pupils_by_key[wrong.key]; pupils > question.commonest_wrong_pupils) {
        question.commonest_wrong = wrong;
        question.commonest_wrong_pupils = pupils;
      }
    }
  }
}

/// Whether `part` is a greater share of those tried on the left, or else a greater number.
template <typename Part>
bool is_worse(const Totals& left, const Totals& right, Part part) {
  const auto left_share = std::int64_t{part(left)} * right.tried;
  const auto right_share = std::int64_t{part(right)} * left.tried;
  if (left_share != right_share) {
    return left_share > right_share;
  }
  return std::pair(part(left), left.mistakes) > std::pair(part(right), right.mistakes);
}

class Reporter {
 public:
  Reporter(const Shared<Pack>& pack, const ReportOptions& options)
      : options_(options),
        finder_(pack, options.budget),
        report_{.pack = pack, .has_class_list = !options.class_list.empty()} {}

  Report report_on(const Inbox& inbox) {
    report_.remarks = inbox.remarks;
    for (const RosterEntry& entry :
         make_roster(results_for_pack(inbox), options_.class_list, report_.remarks)) {
      report_.pupils.push_back({.pupil = entry.pupil, .handed_in = !entry.results.empty()});
      work_.emplace_back();
      for (const Received* result : entry.results) {
        take_in(*result, entry);
      }
    }
    const std::vector<std::size_t> questions = questions_to_report();
    for (std::size_t done = 0; done < questions.size() && !is_cancelled(options_.budget.cancel);
         ++done) {
      grade(questions[done]);
      if (options_.progress) {
        options_.progress(done + 1, questions.size());
      }
    }
    rank();
    return std::move(report_);
  }

 private:
  void remark(RemarkKind kind, const Received& result, const Message& text) {
    report_.remarks.push_back(
        {kind, result.source, text.with("pupil", result.submission.pupil.label())});
  }

  std::vector<const Received*> results_for_pack(const Inbox& inbox) {
    std::vector<const Received*> results;
    for (const Received& result : inbox.received) {
      if (result.submission.pack == report_.pack->id) {
        results.push_back(&result);
      } else {
        remark(RemarkKind::OtherPack, result,
               msg("report.remark.other-pack").with("pack", result.submission.pack));
      }
    }
    return results;
  }

  /// The earliest answer to each question counts, so starting afresh elsewhere gains nothing.
  void take_in(const Received& result, const RosterEntry& entry) {
    WorkByQuestion& known = work_.back();
    const WorkByQuestion before = known;
    int outdated = 0;
    bool differs = false;
    for (const StepWork& work : result.submission.steps) {
      const std::optional<QuestionFinder::Found> found = finder_.find(work);
      if (!found || found->changed) {
        ++outdated;
      }
      if (!found) {
        continue;
      }
      const StepWork*& counted = known[found->index];
      if (!found->changed && (counted == nullptr || carries_on_from(work, *counted))) {
        counted = &work;
      }
      differs = differs || (!found->changed && counted->visits != work.visits);
    }
    if (outdated > 0) {
      remark(RemarkKind::OtherVersion, result,
             msg("report.remark.other-version").with("count", outdated));
    }
    if (&result != entry.results.front()) {
      const RemarkKind kind =
          differs || known != before ? RemarkKind::Merged : RemarkKind::Duplicate;
      remark(kind, result,
             msg("report.remark." + remark_kind_names.of(kind))
                 .with("first", entry.results.front()->source));
    }
  }

  std::vector<std::size_t> questions_to_report() {
    const std::vector<StepRef>& all = finder_.questions();
    std::set<std::size_t> lessons;
    for (const WorkByQuestion& work : work_) {
      for (const auto& each : work) {
        lessons.insert(all[each.first].lesson_index);
      }
    }
    if (options_.lesson) {
      lessons = {*options_.lesson};
    }
    std::vector<std::size_t> questions;
    for (std::size_t index = 0; index < all.size(); ++index) {
      if (lessons.contains(all[index].lesson_index)) {
        questions.push_back(index);
      }
    }
    return questions;
  }

  /// One for each pupil. Most do the same as somebody else, and share that replay.
  std::vector<Shared<Replay>> replay_answers(std::size_t index) {
    std::map<std::string, Shared<Replay>> replayed;
    std::vector<Shared<Replay>> answers;
    for (const WorkByQuestion& work : work_) {
      const auto found = work.find(index);
      if (found == work.end() || found->second == nullptr) {
        answers.emplace_back(Replay{found == work.end() ? Grade::NotTried : Grade::Changed});
        continue;
      }
      const std::vector<Visit>& visits = found->second->visits;
      const auto [known, is_new] = replayed.try_emplace(key_of_visits(visits));
      if (is_new) {
        known->second =
            replay_visits(finder_.questions()[index], finder_.plan(index), visits, options_.budget);
      }
      answers.push_back(known->second);
    }
    return answers;
  }

  void grade(std::size_t index) {
    const StepRef& ref = finder_.questions()[index];
    const StepPlan& plan = finder_.plan(index);
    if (!plan.playable) {
      return;
    }
    QuestionReport question{ref, solution_in_plan(ref, plan).question, topics_of(ref.step(), plan)};
    const std::vector<Shared<Replay>> answers = replay_answers(index);
    for (std::size_t row = 0; row < answers.size(); ++row) {
      PupilReport& pupil = report_.pupils[row];
      if (!pupil.handed_in) {
        continue;
      }
      pupil.answers.push_back(answers[row]);
      for (Totals* totals : {&report_.totals, &pupil.totals, &question.totals}) {
        totals->add(*answers[row]);
      }
      for (const Topic topic : question.topics) {
        by_topic_[topic].add(*answers[row]);
      }
    }
    find_commonest_wrong(question, answers);
    report_.questions.push_back(std::move(question));
  }

  void rank() {
    const auto stumbles = [](const Totals& totals) {
      return totals.tried - totals.first_time;
    };
    const std::vector<QuestionReport>& questions = report_.questions;
    for (std::size_t index = 0; index < questions.size(); ++index) {
      if (stumbles(questions[index].totals) > 0) {
        report_.hardest.push_back(index);
      }
    }
    std::stable_sort(report_.hardest.begin(), report_.hardest.end(), [&](auto left, auto right) {
      return is_worse(questions[left].totals, questions[right].totals, stumbles);
    });
    for (const auto& [topic, totals] : by_topic_) {
      if (totals.tried > 0) {
        report_.topics.push_back({topic, totals});
      }
    }
    std::stable_sort(report_.topics.begin(), report_.topics.end(),
                     [](const TopicReport& left, const TopicReport& right) {
                       return is_worse(left.totals, right.totals,
                                       std::mem_fn(&Totals::with_mistakes));
                     });
  }

  const ReportOptions& options_;
  QuestionFinder finder_;
  Report report_;
  /// One for each of the report's pupils.
  std::vector<WorkByQuestion> work_;
  std::map<Topic, Totals> by_topic_;
};

}  // namespace

void Totals::add(const Replay& answer) {
  if (answer.grade == Grade::Changed) {
    return;
  }
  ++asked;
  tried += answer.grade != Grade::NotTried ? 1 : 0;
  first_time += answer.grade == Grade::FirstTime ? 1 : 0;
  solved += answer.grade != Grade::NotTried && answer.grade != Grade::NotSolved ? 1 : 0;
  with_mistakes += answer.mistakes > 0 ? 1 : 0;
  mistakes += answer.mistakes;
  hints += answer.hints;
}

int Totals::percent() const {
  return asked == 0 ? 0 : (100 * first_time + asked / 2) / asked;
}

std::vector<Pupil> Report::missing() const {
  std::vector<Pupil> absent;
  for (const PupilReport& row : pupils) {
    if (!row.handed_in) {
      absent.push_back(row.pupil);
    }
  }
  return absent;
}

Report make_report(const Shared<Pack>& pack, const Inbox& inbox, const ReportOptions& options) {
  return Reporter(pack, options).report_on(inbox);
}

}  // namespace mangala
