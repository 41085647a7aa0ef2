#pragma once

#include "match/match.hpp"
#include "match/stats.hpp"
#include "pack/fields.hpp"

namespace mangala {

Json write_match_settings(const MatchSettings& settings);
/// Only making a Match checks them. Throws Unusable.
MatchSettings read_match_settings(const Value& value);

Json write_match(const Match& match);
/// Replays the moves. Reports what is damaged and throws Unusable.
Match read_match(const Value& value);

Json write_game_entry(const GameEntry& entry);
/// Throws Unusable.
GameEntry read_game_entry(const Value& value);

}  // namespace mangala
