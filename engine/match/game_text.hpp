#pragma once

#include <string>
#include <string_view>

#include "rules/game_record.hpp"

namespace mangala {

/// One line: `mangala: 4 1 6`, `oware: 1. F f`, or `kalah pits=3 [2,0,1/1,1,4 3-2 N]: 3 1`.
std::string game_text(const GameRecord& game);

/// It also takes a file with tags. Of a text with variations, the main line. Throws Error, which
/// names the cause and the character or the move.
GameRecord parse_game(std::string_view text);

/// Whether the text, sound or not, is meant as a game and not as bare moves or a position.
bool looks_like_game(std::string_view text);

}  // namespace mangala
