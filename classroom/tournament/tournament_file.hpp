#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "classroom/book/ladder.hpp"
#include "classroom/tournament/tournament.hpp"

// A tournament on disk, which several programs may use at once. Only its owner can read it. Each
// call throws Error, which names the file.

namespace mangala::tournament {

struct Saved {
  Tournament tournament;
  /// Why the gradebook's ladder could not be brought up to date. The next change tries again.
  Message ladder_trouble;
};

/// Its pupils, and its games that count for their ladder.
RatedEvent as_rated_event(const Tournament& tournament);

/// The sittings whose live games are not over, also in a room that is waiting to be taken up again.
std::set<std::string> sittings_in_play(const Tournament& tournament);

/// It never replaces a file.
Saved create_tournament(const std::filesystem::path& file, Format format,
                        std::vector<Entrant> entrants);

/// It never waits, and never sees half of a change.
Tournament load_tournament(const std::filesystem::path& file);

/// Waits for other programs, reads the file as it is now, lets `work` change it, and saves it
/// atomically. If `work` throws, nothing is saved. So that no change rests on an old view, `work`
/// should look again at whatever it relies on: that a board still has its two players, or that the
/// last event is the one to be undone.
Saved change_tournament(const std::filesystem::path& file,
                        const std::function<void(Tournament&)>& work);

}  // namespace mangala::tournament
