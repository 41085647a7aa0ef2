#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "compose/puzzle.hpp"

namespace mangala {

/// What one game gave.
struct Prospect {
  /// Its best puzzle. Two from one game would be too alike.
  std::optional<Puzzle> puzzle;
  /// The work that it took, in positions.
  std::uint64_t nodes = 0;
};

/// Plays the request's game with this number and searches it. The result depends on nothing else,
/// so games may be searched in any order and on any thread. It is worthless after a cancel.
Prospect prospect(const PuzzleRequest& request, std::uint64_t game_number,
                  const std::atomic<bool>* cancel);

}  // namespace mangala
