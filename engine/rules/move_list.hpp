#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/written_move.hpp"

// A list of moves, bare or numbered as people write games. The numbers are only labels: the board
// says who moves, so one may stand before a move, a turn or a turn of each player.

namespace mangala {

/// Throws Error.
std::vector<WrittenMove> read_move_list(std::string_view text, MoveStyle style);
/// How many a part of such a list holds, sound or not.
std::size_t count_listed_moves(std::string_view text, MoveStyle style);

/// `usual`, unless the moves begin in the notation of another game.
RuleSet rules_for_moves(std::string_view text, const RuleSet& usual);

/// Throws Error, which names the move.
void play_move_list(GameRecord& game, std::string_view text);
/// The same check, for a caller that has its own use for an illegal move: the pits from that one on
/// are taken on trust.
std::vector<Pit> pits_of_move_list(std::string_view text, const RuleSet& rules,
                                   const Position& start);

/// `3. ` before South's move and `3... ` before a move of North's that `opens` a passage. Bare pits
/// have none.
std::string move_label(const RuleSet& rules, int number, Side mover, bool opens);
/// `4 1 6`, `1. F f 2. B` or `1. 76 98 2. 66`.
std::string move_list_text(const GameRecord& game);

}  // namespace mangala
