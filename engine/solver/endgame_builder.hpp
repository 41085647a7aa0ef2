#pragma once

#include <vector>

#include "solver/endgame_table.hpp"

namespace mangala {

/// What all parts of one table's build share.
struct EndgameRows {
  explicit EndgameRows(const EndgameTable& table);

  RowRules rules;
  RowRank rank;
  std::vector<PitRow> by_rank;
};

/// Fills the entries of all boards whose rows hold `fewer` and `more` stones, whoever is to move.
/// Those with fewer stones in all must be there already.
void build_split(const EndgameTable& table, const EndgameRows& rows, int fewer, int more,
                 const Resources& resources);

}  // namespace mangala
