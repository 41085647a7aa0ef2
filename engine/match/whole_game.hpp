#pragma once

#include <vector>

#include "rules/game_record.hpp"
#include "search/assess.hpp"
#include "search/opponent.hpp"

// What a whole game adds to a position: it may stop early, and it remembers its positions, which
// the search does not.

namespace mangala {

/// A game that outlasts an empty row can drag on long after one store has won it.
bool stops_when_decided(const RuleSet& rules);
/// For its players. The analysis board and a recorded game may still go on from there.
bool has_ended(const GameRecord& game);

/// The value of a move that ends the game.
Outlook final_outlook(const Move& move);
bool can_end_by_repetition(const GameRecord& game);
/// `assess`, with the true value of each move that ends the game by repetition.
std::vector<MoveValue> assess_in_game(const GameRecord& game, Budget budget);
/// `choose_move`, except that the levels which look ahead see a repetition that is one move away.
ComputerMove choose_move_in_game(const GameRecord& game, Level level, std::uint64_t seed,
                                 const std::atomic<bool>* cancel);

}  // namespace mangala
