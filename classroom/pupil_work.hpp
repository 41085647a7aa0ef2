#pragma once

#include <map>
#include <set>
#include <vector>

#include "classroom/mark_sheet.hpp"
#include "classroom/question_list.hpp"

namespace mangala {

/// The same for two results that hold the same work, whenever it was done.
std::multiset<std::string> essence_of(const Answers& answers);

/// All that one pupil has handed in for one pack.
class PupilWork {
 public:
  /// Remarks on results that repeat others, and on answers that no edition has a question for.
  PupilWork(const HandedIn& handed, const QuestionList& questions, std::vector<Remark>& remarks);

  [[nodiscard]] bool has_begun(const std::string& lesson) const {
    return lessons_.contains(lesson);
  }
  /// By the teacher's mark on paper, or else by the first of these forms that they answered.
  [[nodiscard]] Marked mark(const Place& place, const std::vector<Form>& forms, bool is_set,
                            Budget budget) const;

 private:
  /// Returns the places that were answered.
  std::set<std::string> read(const std::vector<const Received*>& results,
                             std::vector<Remark>& remarks);
  void note_use(const Place& place, std::set<std::string>& unused_places);
  [[nodiscard]] Answers given_at(Form form) const;
  [[nodiscard]] bool was_given(const Place& place) const;
  /// Of several profiles or devices the first to try it counts, so starting afresh gains nothing.
  [[nodiscard]] Grading grading_of(Form form, Budget budget) const;

  const QuestionList& questions_;
  /// For each edition, one for each profile and one for each result of version 1.
  std::vector<std::vector<AnswerIndex>> logs_;
  std::map<std::string, const PaperMark*> paper_marks_;
  std::set<std::string> lessons_;
  /// A result does not say which they had, so it is the oldest that their answers allow.
  std::size_t edition_;
};

}  // namespace mangala
