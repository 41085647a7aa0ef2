#include "classroom/report.hpp"

#include <algorithm>
#include <map>

#include "base/mapped.hpp"
#include "classroom/history.hpp"
#include "classroom/mark_sheet.hpp"
#include "classroom/roster.hpp"
#include "lesson/answer_words.hpp"

namespace mangala {
namespace {

/// Finds the wrong answer to a question that most pupils gave.
class WrongTally {
 public:
  void add(const Mistake& mistake, const Marked& marked, const Judged& wrong) {
    Votes& causes = by_key_[mistake.key];
    causes.push_back(mistake.cause);
    if (causes.size() > most_.size()) {
      most_ = causes;
      marked_ = &marked;
      wrong_ = &wrong;
    }
  }

  void fill_in(QuestionReport& question, Budget budget) const {
    if (most_.empty()) {
      return;
    }
    WrongAnswer wrong =
        explain_mistake(*wrong_, marked_->asked(), marked_->known->untaught(), budget);
    wrong.cause = marked_->known->cause_of(marked_->attempts.front(), *wrong_, {});
    for (const Misconception* const cause : most_) {
      const auto pupils = static_cast<std::size_t>(std::count(most_.begin(), most_.end(), cause));
      wrong.cause = cause != nullptr && 2 * pupils > most_.size() ? cause : wrong.cause;
    }
    question.commonest_wrong = std::move(wrong);
    question.commonest_wrong_pupils = static_cast<int>(most_.size());
  }

 private:
  /// The cause for each pupil who gave the answer.
  using Votes = std::vector<const Misconception*>;

  std::map<std::string, Votes> by_key_;
  Votes most_;
  const Marked* marked_ = nullptr;
  const Judged* wrong_ = nullptr;
};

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

std::vector<std::size_t> hardest_of(const std::vector<QuestionReport>& questions) {
  const auto stumbles = [](const Totals& totals) {
    return totals.tried - totals.first_time;
  };
  std::vector<std::size_t> hardest;
  for (std::size_t index = 0; index < questions.size(); ++index) {
    if (stumbles(questions[index].totals) > 0) {
      hardest.push_back(index);
    }
  }
  std::stable_sort(hardest.begin(), hardest.end(), [&](auto left, auto right) {
    return is_worse(questions[left].totals, questions[right].totals, stumbles);
  });
  return hardest;
}

std::vector<TopicReport> ranked_topics(const std::map<Topic, Totals>& by_topic) {
  std::vector<TopicReport> topics;
  for (const auto& [topic, totals] : by_topic) {
    if (totals.tried > 0) {
      topics.push_back({topic, totals});
    }
  }
  std::stable_sort(topics.begin(), topics.end(), [](const auto& left, const auto& right) {
    return is_worse(left.totals, right.totals, std::mem_fn(&Totals::with_mistakes));
  });
  return topics;
}

std::vector<const Received*> results_for_pack(const Inbox& inbox, const Pack& pack,
                                              std::vector<Remark>& remarks) {
  std::vector<const Received*> results;
  for (const Received& result : inbox.received) {
    if (result.submission.pack == pack.id) {
      results.push_back(&result);
    } else {
      remarks.push_back({RemarkKind::OtherPack, result.source,
                         msg("report.remark.other-pack")
                             .with("pupil", result.submission.pupil.label())
                             .with("pack", result.submission.pack)});
    }
  }
  return results;
}

}  // namespace

void Totals::add(const GradedAnswer& answer, int worth) {
  if (!answer.is_asked()) {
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

Report summarise(const MarkSheet& sheet, Budget budget) {
  Report report{.pack = sheet.pack, .remarks = sheet.remarks};
  report.lessons = mapped(sheet.lessons, [](const auto& lesson) { return LessonTotals{lesson}; });
  for (const SheetQuestion& each : sheet.questions) {
    const Question& question = each.known->question();
    report.questions.push_back({question.ref, describe_question(question), each.known->topics()});
  }
  std::vector<WrongTally> tallies(sheet.questions.size());
  std::map<Topic, Totals> by_topic;
  for (const SheetRow& row : sheet.rows) {
    PupilReport& pupil = report.pupils.emplace_back(PupilReport{row.pupil, row.handed_in});
    pupil.lessons.resize(sheet.lessons.size());
    const Causes causes = causes_in(row.marks);
    for (std::size_t index = 0; index < row.marks.size(); ++index) {
      const Marked& marked = row.marks[index];
      const std::size_t lesson = sheet.questions[index].lesson;
      GradedAnswer& answer = pupil.answers.emplace_back(marked.counted());
      for (const auto& [wrong, mistake] : mistakes_in(marked, causes)) {
        answer.wrong_answers.push_back(mistake);
        tallies[index].add(mistake, marked, *wrong);
      }
      for (Totals* totals : {&report.totals, &report.questions[index].totals, &pupil.totals,
                             &report.lessons[lesson].totals, &pupil.lessons[lesson]}) {
        totals->add(answer, marked.worth());
      }
      for (const Topic topic : marked.known->topics()) {
        by_topic[topic].add(answer, marked.worth());
      }
    }
    stop_if_cancelled(budget);
  }
  for (std::size_t index = 0; index < tallies.size(); ++index) {
    tallies[index].fill_in(report.questions[index], budget);
    stop_if_cancelled(budget);
  }
  report.hardest = hardest_of(report.questions);
  report.topics = ranked_topics(by_topic);
  return report;
}

Report make_report(const Shared<Pack>& pack, const Inbox& inbox, const ReportOptions& options) {
  std::vector<Remark> remarks = inbox.remarks;
  const std::vector<RosterEntry> roster =
      make_roster(results_for_pack(inbox, *pack, remarks), options.class_list, remarks);
  const SheetOrder order{
      .editions = {pack},
      .lessons = mapped(options.lessons, [&](auto lesson) { return pack->lessons[lesson]->id; }),
      .pupils = mapped(roster,
                       [](const auto& each) {
                         return HandedIn{each.pupil, each.results};
                       }),
      .budget = options.budget,
      .progress = options.progress};
  try {
    Findings findings;
    Report report = summarise(mark_sheet(order, findings), options.budget);
    report.has_class_list = !options.class_list.empty();
    report.remarks.insert(report.remarks.begin(), remarks.begin(), remarks.end());
    return report;
  } catch (const MarkingCancelled&) {
    return {pack};
  }
}

}  // namespace mangala
