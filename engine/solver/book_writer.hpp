#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "solver/solver.hpp"

namespace mangala {

struct BookSize {
  /// The opening values every board that this many moves can lead to.
  int moves = 0;
  /// The strategy goes down to boards with this many stones.
  int least_stones = 0;
};

/// Adds to the text of a book what it lacks of `size`, and returns the whole. It passes the text so
/// far to `save` now and then, and can go on from any of those, or from an empty text.
/// It asks for the solver only when it has a use for it.
/// The result depends on neither the solver's tables nor where it was stopped.
/// Throws std::invalid_argument if the text is no book, and what the solver and `save` throw.
std::string extend_book(const RuleSet& rules, std::string_view text, BookSize size,
                        const std::function<Solver&()>& solver,
                        const std::function<void(const std::string&)>& save);

}  // namespace mangala
