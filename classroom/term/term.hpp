#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "classroom/book/class_record.hpp"
#include "classroom/report.hpp"

namespace mangala {

/// A misconception that has shown in answers too often for chance.
struct Habit {
  const Misconception* misconception = nullptr;
  /// Those under which it last showed.
  RuleSet rules;
  int times = 0;
  int pupils = 0;
  /// How many of those pupils have not shown since that they know better.
  int pupils_still = 0;
};

/// One assignment, or the follow-ups that were made together.
struct TermColumn {
  Message title;
  std::int64_t time = 0;
  /// Places in the class's record.
  std::vector<std::size_t> assignments;
  Totals totals;
  /// Those that anybody was asked. Follow-ups have none.
  std::vector<LessonTotals> lessons;
};

enum class Turnout : std::uint8_t { NotSet, Missing, HandedIn };

struct TermCell {
  Turnout turnout = Turnout::NotSet;
  Totals totals;
  /// One for each of the column's lessons.
  std::vector<Totals> lessons;
};

/// A question that a pupil tried.
struct TriedQuestion {
  /// As its author wrote it.
  Shared<Question> question;
  /// A place in the class's record.
  std::size_t assignment = 0;
  Grade grade = Grade::NotTried;
  /// Set where this is one of the times of one of their habits.
  const Misconception* cause = nullptr;
};

struct PupilTerm {
  PupilKey key{};
  Pupil pupil;
  /// One for each column.
  std::vector<TermCell> cells;
  Totals totals;
  std::map<Topic, Totals> by_topic;
  /// Oldest first.
  std::vector<TriedQuestion> tried;
  /// The most frequent first.
  std::vector<Habit> habits;
};

/// The class's answers on one rule in one week.
struct MasteryPoint {
  /// The week's start, in milliseconds since 1970.
  std::int64_t time = 0;
  Totals totals;
};

struct Term {
  std::string class_name;
  std::vector<TermColumn> columns;
  /// In the order of the class's record.
  std::vector<PupilTerm> pupils;
  Totals totals;
  /// Oldest first.
  std::map<Topic, std::vector<MasteryPoint>> mastery;
  /// From the one that most pupils still have.
  std::vector<Habit> habits;
};

/// One question as one pupil met it.
struct AnsweredQuestion {
  /// In the edition and on the board that they were given.
  Question question;
  Grade grade = Grade::NotTried;
  bool is_on_paper = false;
  /// The counted one first.
  std::vector<Attempt> attempts;
  std::vector<WrongAnswer> wrong_answers;
};

class Findings;
/// Keeps what the engine has found out about questions, and nothing about a pupil. It changes no
/// outcome and never goes stale. Threads that share one take turns.
std::shared_ptr<Findings> make_findings();

struct TermOptions {
  /// Once it is cancelled the outcome means nothing.
  Budget budget;
  std::function<void(std::size_t done, std::size_t total)> progress;
  /// Give the same one each time, and only new questions and answers are searched.
  std::shared_ptr<Findings> findings;
};

// These judge every recorded move, so they may search.

Term make_term(const ClassRecord& record, const TermOptions& options = {});
/// With no lessons, those of the assignment. Its pupils are those whom it is for, in their order.
Report make_report(const ClassRecord& record, const Assignment& assignment,
                   const std::vector<std::string>& lessons = {}, const TermOptions& options = {});
/// Those that they were asked, in the pack's order.
std::vector<AnsweredQuestion> answers_of(const PupilRecord& pupil, const Assignment& assignment,
                                         const TermOptions& options = {});

/// "Forgets to leave a stone, 7 times".
Message describe_habit(const Habit& habit);
/// "Forgets to leave a stone: 12 pupils".
Message describe_class_habit(const Habit& habit);
/// "Forgets to leave a stone".
Message habit_name(const Misconception& misconception);

}  // namespace mangala
