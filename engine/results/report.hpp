#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "results/inbox.hpp"
#include "results/replay.hpp"
#include "results/topics.hpp"

namespace mangala {

/// A sum over answers: one pupil's, one question's, one rule's or everybody's.
struct Totals {
  /// Tried or not. Answers to another version of a question are left out.
  int asked = 0;
  int tried = 0;
  int first_time = 0;
  int solved = 0;
  int with_mistakes = 0;
  int mistakes = 0;
  int hints = 0;

  void add(const Replay& answer);
  /// Right first time, of those asked.
  [[nodiscard]] int percent() const;
};

struct PupilReport {
  Pupil pupil;
  /// False for a pupil of the class list who is missing, and then there are no answers.
  bool handed_in = false;
  /// One for each of the report's questions.
  std::vector<Shared<Replay>> answers;
  Totals totals;
};

struct QuestionReport {
  StepRef ref;
  /// What the learner was asked.
  Message prompt;
  std::set<Topic> topics;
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
  /// All those of the lessons that anybody has worked on, in the pack's order.
  std::vector<QuestionReport> questions;
  /// The questions that somebody who tried did not get right first time, hardest first.
  std::vector<std::size_t> hardest;
  /// The topics that somebody tried, from the highest share of answers with a mistake.
  std::vector<TopicReport> topics;
  std::vector<Remark> remarks;

  [[nodiscard]] std::vector<Pupil> missing() const;
};

struct ReportOptions {
  std::vector<Pupil> class_list;
  /// The one lesson to report on.
  std::optional<std::size_t> lesson;
  /// Once it is cancelled the report means nothing.
  Budget budget;
  /// Called after each question.
  std::function<void(std::size_t done, std::size_t total)> progress;
};

/// Replays every recorded move, so this may search.
Report make_report(const Shared<Pack>& pack, const Inbox& inbox, const ReportOptions& options = {});

}  // namespace mangala
