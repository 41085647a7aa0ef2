#pragma once

#include <atomic>
#include <cstdint>

#include "base/names.hpp"
#include "mangala/rules.hpp"

namespace mangala {

enum class Level : std::uint8_t { Easy, Medium, Hard };
inline constexpr Names<Level, 3> level_names{{"easy", "medium", "hard"}};

struct ComputerMove {
  Pit pit;
  /// The solver proved it the best. Only the hard level asks the solver.
  bool is_exact = false;
};

/// The computer's move. The same arguments give the same move on every machine, and one seed may
/// serve a whole game. A cancelled search still returns a legal move.
/// Throws Error if the game is over, or the position or the rules are impossible.
ComputerMove choose_move(const RuleSet& rules, const Position& position, Level level,
                         std::uint64_t seed, const std::atomic<bool>* cancel = nullptr);

}  // namespace mangala
