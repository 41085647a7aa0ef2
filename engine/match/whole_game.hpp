#pragma once

#include "rules/game_record.hpp"

namespace mangala {

/// A game that outlasts an empty row can drag on long after one store has won it.
bool stops_when_decided(const RuleSet& rules);
/// For its players. The analysis board and a recorded game may still go on from there.
bool has_ended(const GameRecord& game);

}  // namespace mangala
