#pragma once

#include <cstdint>
#include <set>

#include "classroom/live/bouts.hpp"

// The game of the class, which is South, against the teacher.

namespace mangala::live {

[[nodiscard]] bool is_vote_open(const Table& table);
VoteCount count_votes(const Bout& bout);

/// A pupil's first vote at a move is the one that counts. Returns whether this was it.
bool cast_vote(Bout& bout, PupilKey pupil, const Act& act);
/// Plays the pit with the most votes, or one of several by lot. There must be a vote.
void close_vote(Bout& bout, std::int64_t now);
/// Starts the timer of an open vote if it has one, and closes it once the time is up or all of
/// `present` have voted. With no vote at all, the time starts again.
void time_vote(Bout& bout, const std::set<PupilKey>& present, std::int64_t now);

}  // namespace mangala::live
