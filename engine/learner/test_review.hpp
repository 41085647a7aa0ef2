#pragma once

#include <optional>
#include <vector>

#include "learner/progress.hpp"

namespace mangala {

/// One question of a test, as its pupil may see it afterwards.
struct ReviewedQuestion {
  StepRef ref;
  Message question;
  Message own_answer;
  /// Empty while it is secret.
  std::optional<bool> right;
  /// Only beside a wrong answer, and only if it may be shown.
  Message key;
  bool is_answered = true;

  /// Its number, the verdict if there is one, and the question.
  [[nodiscard]] Message heading() const;
};

/// The questions that the pupil has answered, or that time has closed. This may search.
std::vector<ReviewedQuestion> review_test(const Progress& progress, const Shared<Pack>& pack,
                                          std::size_t lesson, Budget budget);

}  // namespace mangala
