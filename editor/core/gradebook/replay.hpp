#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "classroom/term/term.hpp"

namespace mangala::editor {

/// A place to stop in a replay: the question as it was put, a hint, a try, or one move of a try.
struct Moment {
  /// A place in the answer's attempts.
  std::size_t attempt = 0;
  /// "Played pit 3". Empty as an attempt begins.
  Message deed;
  /// Empty unless the pupil's deed was judged.
  std::optional<Verdict> verdict;
  /// The misconceptions that give a wrong deed.
  std::vector<const Misconception*> causes;
  /// What a learner sees in practice. It has one board.
  mangala::StepView view;
  /// They lead to that board.
  std::vector<Beat> beats;
};

/// Never empty, and each attempt is on the board that it was given on. This may search.
std::vector<Moment> replay_of(const AnsweredQuestion& answer, Budget budget = {});

}  // namespace mangala::editor
