#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "classroom/next/needs.hpp"
#include "lesson/syllabus.hpp"

namespace mangala {

/// The same board, from the side of the one to move. A demo is always told to South.
Position with_south_to_move(const Position& board);

/// A demo of the question's main line, on its board.
Step solution_demo(const Question& question);

/// Appends the step under the lesson's rules, with the next number for an id.
void add_step(Lesson& lesson, Step step, const Message& title, const Message& text = {});

/// Finds proved questions on boards that are in none of the class's packs or answers.
class FreshBoards {
 public:
  FreshBoards(const ClassRecord& record, TermOptions options);

  /// As many as a bounded search finds, up to `count`, with boards that all differ and are not
  /// among `taken`, which they join. `misses` are what to be like. The same `seed` gives the same.
  std::vector<Question> find(const Need& need, const std::vector<Miss>& misses, std::size_t count,
                             const std::string& seed, std::set<std::string>& taken);

  /// With no steps. It names no rule that those who missed have yet to be taught.
  Lesson lesson_on(const Need& need, const std::vector<Miss>& misses);

 private:
  void note_boards(const Pack& pack, const Lesson& lesson);
  std::vector<const Misconception*> suspects_in(const Miss& miss);
  const Topics& untaught_at(const Miss& miss);
  const std::vector<Question>& versions_of(const Question& question);

  const ClassRecord& record_;
  TermOptions options_;
  Budget budget_ = options_.budget;
  /// Differs from round to round.
  std::string round_;
  std::set<std::string> seen_;
  /// Rules that the teacher has given a name.
  std::vector<RulesSpec> named_rules_;
  std::map<std::string, std::vector<Question>> versions_;
  std::map<const Pack*, Syllabus> syllabuses_;
};

}  // namespace mangala
