#pragma once

#include <optional>

#include "compose/puzzle.hpp"
#include "search/meter.hpp"

namespace mangala {

/// The puzzle in a position, if it holds one of `moves` own moves that meets the request and the
/// rules of quality. Its history is left empty. Throws SearchStopped.
std::optional<Puzzle> examine(const PuzzleRequest& request, const RuleSet& rules,
                              const Position& position, int moves, Meter& meter);

/// Sets `costly_moves` of a Win puzzle. Returns the positions that this may have searched.
std::uint64_t weigh_wrong_moves(const RuleSet& rules, Puzzle& puzzle);

}  // namespace mangala
