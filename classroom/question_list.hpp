#pragma once

#include <map>
#include <vector>

#include "learner/submission.hpp"
#include "lesson/question.hpp"

namespace mangala {

/// The questions of a pack. It plans only those it is asked about, since proving a whole pack of
/// puzzles takes long.
class QuestionList {
 public:
  QuestionList(const Shared<Pack>& pack, Budget budget);

  /// In the pack's order.
  [[nodiscard]] const std::vector<StepRef>& steps() const { return steps_; }
  const Question& at(std::size_t index);

  /// What a result holds. The taps of version 1 are turned into answers, which may search.
  Answers answers_in(const Submission& submission);

 private:
  /// Empty if the pack has no such place. Several places may share a code's short form.
  std::optional<std::size_t> find(const version1::StepWork& work);
  Answers migrate(const version1::StepWork& work);

  Budget budget_;
  std::vector<StepRef> steps_;
  std::multimap<std::string, std::size_t> by_place_;
  std::map<std::size_t, Question> planned_;
};

}  // namespace mangala
