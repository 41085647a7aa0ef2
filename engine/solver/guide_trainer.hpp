#pragma once

#include <cstdint>
#include <memory>

#include "solver/endgame_table.hpp"
#include "solver/guide.hpp"

namespace mangala {

/// Learns a guide from nothing, by playing about `moves` moves against itself from `start` down to
/// the endgame table. Throws what the watch throws.
std::unique_ptr<Guide> train_guide(const EndgameTable& endgames, PitRows start, std::uint64_t moves,
                                   const Resources& resources);

}  // namespace mangala
