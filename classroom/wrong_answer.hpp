#pragma once

#include <string>
#include <vector>

#include "explain/misconception.hpp"
#include "lesson/attempt.hpp"
#include "scene/step_view.hpp"

namespace mangala {

struct WrongAnswer {
  /// The same for everybody who gave this answer on this board.
  std::string key;
  /// "Sowed pit 3".
  Message what;
  /// The engine's reply, as a learner reads it in practice.
  Message why;
  BoardView board;
  Side bottom = Side::South;
  /// Null unless exactly one misconception gives the answer.
  const Misconception* cause = nullptr;
};

/// The attempt's mistakes in words for the teacher, each once. This may search.
std::vector<WrongAnswer> wrong_answers_in(const Attempt& attempt, const Question& question,
                                          const Topics& untaught, Budget budget);

}  // namespace mangala
