#pragma once

#include <cstdint>
#include <list>
#include <vector>

#include "classroom/live/bouts.hpp"

namespace mangala::live {

/// Pairs the pupils by lot, so that none meets their last opponent if that can be helped. Of an odd
/// number, one who has had most of the `past` matches is left out.
std::vector<Fixture> draw_pairs(std::vector<PupilKey> pupils, const std::list<Bout>& past,
                                const MatchSettings& terms);

/// Whoever did not start the last match of these two starts this one.
Starter starter_for(std::int64_t first, std::int64_t second, const std::list<Bout>& past);

}  // namespace mangala::live
