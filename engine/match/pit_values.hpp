#pragma once

#include <string>
#include <vector>

#include "match/advice.hpp"
#include "rules/game_record.hpp"

namespace mangala {

struct PitValue {
  Pit pit;
  /// For the side to move.
  Outlook outlook;
  /// No other pit has a better outlook.
  bool is_best = false;
  /// What the move takes, earns, guards or gives away, and how the game then ends.
  Message reason;
};

/// Every legal move at the end of the game so far, the best first. Empty once the game is over.
std::vector<PitValue> value_pits(const GameRecord& game, Budget budget = {advice_nodes});

/// "+2" if it is exact, and "+2?" for an estimate.
std::string value_figure(const Outlook& outlook);

}  // namespace mangala
