#pragma once

#include <set>
#include <vector>

#include "classroom/question_list.hpp"
#include "classroom/roster.hpp"
#include "learner/grade.hpp"

namespace mangala {

/// All that one pupil of a report has handed in.
class PupilWork {
 public:
  /// Remarks on results that repeat others, and on answers that the pack has no question for.
  PupilWork(const RosterEntry& entry, const Shared<Pack>& pack, QuestionList& questions,
            std::vector<Remark>& remarks);

  [[nodiscard]] bool has_begun(std::size_t lesson) const { return lessons_.contains(lesson); }
  /// Of several profiles or devices the first to try it counts, so starting afresh gains nothing.
  [[nodiscard]] Grading grading_of(const Question& question, Budget budget) const;

 private:
  void note_use(const Answers& given, const Question& question,
                std::set<std::string>& unused_places);

  /// One for each profile, and one for each result of version 1.
  std::vector<AnswerIndex> logs_;
  std::set<std::size_t> lessons_;
};

}  // namespace mangala
