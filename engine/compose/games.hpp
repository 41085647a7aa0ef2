#pragma once

#include <cstdint>
#include <vector>

#include "rules/packed.hpp"

namespace mangala {

/// What a move seems worth to someone who looks one sowing further: its stones, with the best
/// follow-up of a repeat turn, or less the opponent's best reply.
int worth_at_a_glance(const PackedRules& rules, const PackedBoard& board, Pit pit);

struct PlausibleGame {
  std::vector<Pit> moves;
  /// The position before each move. None of them is decided.
  std::vector<Position> positions;
};

/// A game from the start until it is decided or over, between players who mostly take what they see
/// and sometimes miss it. The same seed gives the same game on every machine.
PlausibleGame plausible_game(const RuleSet& rules, std::uint64_t seed);

}  // namespace mangala
