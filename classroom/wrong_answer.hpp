#pragma once

#include <string>

#include "explain/misconception.hpp"
#include "lesson/attempt.hpp"
#include "scene/step_view.hpp"

namespace mangala {

struct Mistake {
  /// The same for everybody who gave this answer on this board.
  std::string key;
  /// "Sowed pit 3".
  Message what;
  /// Null unless one misconception gives the answer, or earlier answers to the pack single it out.
  const Misconception* cause = nullptr;
};

/// A mistake as it is shown on the board.
struct WrongAnswer : Mistake {
  /// The engine's reply, as a learner reads it in practice.
  Message why;
  BoardView board;
  Side bottom = Side::South;
};

/// "own pit 3".
Message hole_for_teacher(Hole hole, Side learner);

// These leave the cause out.

Mistake name_mistake(const Judged& wrong, const Question& question);
/// This may search.
WrongAnswer explain_mistake(const Judged& wrong, const Question& question, const Topics& untaught,
                            Budget budget);

}  // namespace mangala
