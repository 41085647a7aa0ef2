#include "classroom/report.hpp"

#include <algorithm>
#include <map>

#include "base/cancel.hpp"
#include "classroom/pupil_work.hpp"
#include "lesson/answer_words.hpp"
#include "lesson/disclosure.hpp"
#include "lesson/step_behaviour.hpp"
#include "lesson/syllabus.hpp"

namespace mangala {
namespace {

void find_commonest_wrong(QuestionReport& question, const std::vector<GradedAnswer>& answers) {
  std::map<std::string, int> pupils_by_key;
  for (const GradedAnswer& answer : answers) {
    for (const WrongAnswer& wrong : answer.wrong_answers) {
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
        questions_(pack, options.budget),
        syllabus_(*pack),
        report_{.pack = pack, .has_class_list = !options.class_list.empty()} {}

  Report report_on(const Inbox& inbox) {
    report_.remarks = inbox.remarks;
    for (const RosterEntry& entry :
         make_roster(results_for_pack(inbox), options_.class_list, report_.remarks)) {
      report_.pupils.push_back({.pupil = entry.pupil, .handed_in = !entry.results.empty()});
      work_.emplace_back(entry, report_.pack, questions_, report_.remarks);
    }
    const std::vector<std::size_t> questions = questions_to_report();
    for (std::size_t done = 0; done < questions.size() && !is_cancelled(options_.budget.cancel);
         ++done) {
      report_on(questions_.at(questions[done]));
      if (options_.progress) {
        options_.progress(done + 1, questions.size());
      }
    }
    rank();
    return std::move(report_);
  }

 private:
  std::vector<const Received*> results_for_pack(const Inbox& inbox) {
    std::vector<const Received*> results;
    for (const Received& result : inbox.received) {
      if (result.submission.pack == report_.pack->id) {
        results.push_back(&result);
      } else {
        report_.remarks.push_back({RemarkKind::OtherPack, result.source,
                                   msg("report.remark.other-pack")
                                       .with("pupil", result.submission.pupil.label())
                                       .with("pack", result.submission.pack)});
      }
    }
    return results;
  }

  [[nodiscard]] bool is_asked(std::size_t lesson, const PupilWork& work) const {
    const std::vector<std::size_t>& set = options_.lessons;
    return set.empty() ? work.has_begun(lesson) : std::count(set.begin(), set.end(), lesson) > 0;
  }

  [[nodiscard]] std::vector<std::size_t> questions_to_report() {
    bool lacks_a_key = false;
    std::vector<std::size_t> questions;
    for (std::size_t index = 0; index < questions_.steps().size(); ++index) {
      const StepRef& step = questions_.steps()[index];
      const auto asks = [&](const PupilWork& work) {
        return is_asked(step.lesson_index, work);
      };
      if (std::none_of(work_.begin(), work_.end(), asks)) {
        continue;
      }
      if (may_show(Secret::Key, *step.pack, step.lesson(), Viewer::Teacher)) {
        questions.push_back(index);
      } else {
        lacks_a_key = true;
      }
    }
    if (lacks_a_key) {
      report_.remarks.push_back(
          {RemarkKind::PupilsCopy, title_of(*report_.pack), msg("report.remark.pupils-copy")});
    }
    return questions;
  }

  [[nodiscard]] GradedAnswer answer_of(const PupilWork& work, const Question& question) const {
    const Grading grading = work.grading_of(question, options_.budget);
    if (grading.grade == Grade::NotTried && !is_asked(question.ref.lesson_index, work)) {
      return {Grade::NotAsked};
    }
    return {grading.grade, grading.counted.mistakes(), grading.counted.hints(),
            wrong_answers_in(grading.counted, grading.counted.asked(question),
                             syllabus_.untaught_at(question.ref), options_.budget)};
  }

  void report_on(const Question& asked) {
    if (!asked.is_marked()) {
      return;
    }
    QuestionReport question{asked.ref, describe_question(asked),
                            topics_of(asked.ref.step(), asked.plan)};
    std::vector<GradedAnswer> answers;
    for (std::size_t row = 0; row < work_.size(); ++row) {
      PupilReport& pupil = report_.pupils[row];
      if (!pupil.handed_in) {
        continue;
      }
      const GradedAnswer& answer = answers.emplace_back(answer_of(work_[row], asked));
      pupil.answers.push_back(answer);
      for (Totals* totals : {&report_.totals, &pupil.totals, &question.totals}) {
        totals->add(answer, asked.ref.step().points);
      }
      for (const Topic topic : question.topics) {
        by_topic_[topic].add(answer, asked.ref.step().points);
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
  QuestionList questions_;
  Syllabus syllabus_;
  Report report_;
  /// One for each of the report's pupils.
  std::vector<PupilWork> work_;
  std::map<Topic, Totals> by_topic_;
};

}  // namespace

void Totals::add(const GradedAnswer& answer, int worth) {
  if (answer.grade == Grade::Changed || answer.grade == Grade::NotAsked) {
    return;
  }
  ++asked;
  tried += answer.grade != Grade::NotTried ? 1 : 0;
  first_time += answer.grade == Grade::FirstTime ? 1 : 0;
  solved += answer.grade != Grade::NotTried && answer.grade != Grade::NotSolved ? 1 : 0;
  with_mistakes += answer.mistakes > 0 ? 1 : 0;
  mistakes += answer.mistakes;
  hints += answer.hints;
  points += answer.grade == Grade::FirstTime ? worth : 0;
  points_possible += worth;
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

bool Report::has_points() const {
  return std::any_of(questions.begin(), questions.end(),
                     [](const QuestionReport& each) { return each.ref.step().points != 1; });
}

Report make_report(const Shared<Pack>& pack, const Inbox& inbox, const ReportOptions& options) {
  return Reporter(pack, options).report_on(inbox);
}

}  // namespace mangala
