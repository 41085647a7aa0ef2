#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "compose/puzzle.hpp"
#include "solver/resources.hpp"

namespace mangala {

/// Told the puzzles chosen so far and the games searched, many times a second, on the thread
/// that called `compose`.
using ComposeProgress = std::function<void(const std::vector<Puzzle>& so_far, std::uint64_t games)>;

struct ComposeOptions {
  /// Once this is set, `compose` soon returns with what it has found.
  const std::atomic<bool>* cancel = nullptr;
  ComposeProgress progress;
  /// With none, all the work is done on the caller's thread. It never changes the result.
  Spread spread;
  /// The `pit_pattern` of each position that must not come again.
  std::set<std::string> patterns_in_use;
};

enum class ComposeEnding : std::uint8_t { Complete, OutOfEffort, ThemeIsOff, Cancelled };

struct Composition {
  /// The easiest first.
  std::vector<Puzzle> puzzles;
  std::uint64_t games = 0;
  ComposeEnding ending = ComposeEnding::Complete;
};

/// The same request gives the same puzzles on every machine. Throws Error if its rules are
/// unusable or its numbers are out of range.
Composition compose(const PuzzleRequest& request, const ComposeOptions& options = {});

/// How many puzzles were found, and why not more.
Message describe_composition(const PuzzleRequest& request, const Composition& composition);

}  // namespace mangala
