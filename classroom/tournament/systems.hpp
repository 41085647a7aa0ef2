#pragma once

#include <cstddef>
#include <vector>

#include "classroom/tournament/pairing.hpp"
#include "classroom/tournament/past.hpp"

// The next round of each system, with its boards not yet numbered. `present` is in the order of
// seeding. There are no pairings if nobody can be paired now.

namespace mangala::tournament {

/// Throws NoLegalPairing.
std::vector<Pairing> pair_swiss(const State& state, std::vector<PlayerId> present,
                                const PairingWishes& wishes);
std::vector<Pairing> pair_arena(const State& state, const std::vector<PlayerId>& present,
                                const PairingWishes& wishes);
std::vector<Pairing> pair_knock_out(const State& state);
std::vector<Pairing> pair_round_robin(const State& state, const std::vector<PlayerId>& present);

int berger_rounds(std::size_t players);
bool has_meetings_left(const State& state);

}  // namespace mangala::tournament
