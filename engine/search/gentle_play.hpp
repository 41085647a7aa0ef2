#pragma once

#include <atomic>
#include <vector>

#include "rules/game_record.hpp"

namespace mangala {

// The levels that do not play to win. `pits` are all the legal ones, and a tie goes to the first.

/// Of the moves that put something in the store, the one that leaves the opponent best off. So it
/// looks like a beginner's move, and gives a beginner captures to find.
Pit generous_move(const GameRecord& game, const std::vector<Pit>& pits,
                  const std::atomic<bool>* cancel);

/// The move that leads nearest to an even game: the best when behind, and a worse one when ahead.
Pit levelling_move(const GameRecord& game, const std::vector<Pit>& pits,
                   const std::atomic<bool>* cancel);

}  // namespace mangala
