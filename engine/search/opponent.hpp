#pragma once

#include <atomic>
#include <cstdint>

#include "base/names.hpp"
#include "rules/game_record.hpp"

namespace mangala {

enum class Level : std::uint8_t { Beginner, Easy, Medium, Hard, Perfect, Adaptive };
inline constexpr Names<Level, 6> level_names{
    {"beginner", "easy", "medium", "hard", "perfect", "adaptive"}};

struct ComputerMove {
  Pit pit;
  /// The computer has seen to the end of the game, and may be expected to from now on.
  bool is_exact = false;
};

/// Whether this program has enough of a book for the perfect level never to give up a draw or a
/// win in a game from the start. Otherwise that level plays what a hint would say.
bool can_play_perfectly(const RuleSet& rules);

/// The computer's move. The same arguments give the same move on every machine, and one seed may
/// serve a whole game. A cancelled search still returns a legal move.
/// Throws Error if the game is over, or the position or the rules are impossible.
ComputerMove choose_move(const GameRecord& game, Level level, std::uint64_t seed,
                         const std::atomic<bool>* cancel = nullptr);
/// For a game that starts here, in which no position has come up before.
ComputerMove choose_move(const RuleSet& rules, const Position& position, Level level,
                         std::uint64_t seed, const std::atomic<bool>* cancel = nullptr);

}  // namespace mangala
