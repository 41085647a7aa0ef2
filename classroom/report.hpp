#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "classroom/inbox.hpp"
#include "classroom/wrong_answer.hpp"
#include "explain/topic.hpp"
#include "learner/grade.hpp"

namespace mangala {

/// How one pupil did on one question.
struct GradedAnswer {
  Grade grade = Grade::NotTried;
  int mistakes = 0;
  int hints = 0;
  /// Each once.
  std::vector<Mistake> wrong_answers;

  [[nodiscard]] bool is_asked() const {
    return grade != Grade::Changed && grade != Grade::NotAsked;
  }
};

/// A sum over answers: one pupil's, one question's, one rule's or everybody's.
struct Totals {
  /// Tried or not. Questions that have changed, or were not set for the pupil, are left out.
  int asked = 0;
  int tried = 0;
  int first_time = 0;
  int solved = 0;
  int with_mistakes = 0;
  int mistakes = 0;
  int hints = 0;
  /// What those right first time are worth, and those asked.
  int points = 0;
  int points_possible = 0;

  void add(const GradedAnswer& answer, int worth);
  /// Right first time, of those asked.
  [[nodiscard]] int percent() const;
};

/// A test's mark, or the sum of any other lesson.
struct LessonTotals {
  Shared<Lesson> lesson;
  Totals totals;
};

struct PupilReport {
  Pupil pupil;
  /// False for a pupil of the class list who is missing, and then there are no answers.
  bool handed_in = false;
  /// One for each of the report's questions.
  std::vector<GradedAnswer> answers;
  Totals totals;
  /// One for each of the report's lessons.
  std::vector<Totals> lessons;
};

struct QuestionReport {
  StepRef ref;
  /// What the learner was asked.
  Message prompt;
  Topics topics;
  Totals totals;
  /// The wrong answer that most pupils gave, and how many did.
  std::optional<WrongAnswer> commonest_wrong;
  int commonest_wrong_pupils = 0;
};

struct TopicReport {
  Topic topic = Topic::Other;
  Totals totals;
};

struct Report {
  Shared<Pack> pack;
  bool has_class_list = false;
  Totals totals;
  std::vector<PupilReport> pupils;
  /// All those of the lessons that anybody was asked, in the pack's order.
  std::vector<QuestionReport> questions;
  /// Those that the questions are in.
  std::vector<LessonTotals> lessons;
  /// The questions that somebody who tried did not get right first time, hardest first.
  std::vector<std::size_t> hardest;
  /// The topics that somebody tried, from the highest share of answers with a mistake.
  std::vector<TopicReport> topics;
  std::vector<Remark> remarks;

  [[nodiscard]] std::vector<Pupil> missing() const;
  /// Whether points say more than the count of right answers.
  [[nodiscard]] bool has_points() const;
};

struct ReportOptions {
  std::vector<Pupil> class_list;
  /// The lessons that were set. With none, each pupil is asked those that they have begun.
  std::vector<std::size_t> lessons;
  /// Once it is cancelled the report means nothing.
  Budget budget;
  /// Called after each question.
  std::function<void(std::size_t done, std::size_t total)> progress;
};

struct MarkSheet;
/// It has no remarks but the sheet's. This may search.
Report summarise(const MarkSheet& sheet, Budget budget);

/// Judges every recorded move, so this may search.
Report make_report(const Shared<Pack>& pack, const Inbox& inbox, const ReportOptions& options = {});

}  // namespace mangala
