#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "classroom/tournament/events.hpp"
#include "classroom/tournament/matching.hpp"

// Who plays whom. These only propose a change, for `Tournament::record`.

namespace mangala::tournament {

/// A second meeting, or a second bye.
enum class Repeats : std::uint8_t { Refused, Allowed };

/// Every pairing that is left has a repeat. `Repeats::Allowed` gives one with the fewest.
struct NoLegalPairing : Error {
  using Error::Error;
};

struct PairingWishes {
  Repeats repeats = Repeats::Refused;
  /// Like the excused, they get no board and no points this time. A round robin makes up their
  /// games at its end, and a knock-out pairs them all the same.
  std::vector<PlayerId> absent;
  /// In an arena they are not free yet, but are worth waiting for.
  std::vector<PlayerId> resting;
  /// Once it is set, pairing throws PairingStopped.
  const std::atomic<bool>* stop = nullptr;
};

/// Nothing is left to pair, and every board has its result.
bool is_over(const State& state, std::int64_t now);

/// Why `pair_next` would refuse, other than for repeats. Empty if it would not.
Message objection_to_pairing(const State& state, std::int64_t now,
                             const PairingWishes& wishes = {});

/// The next round, or in an arena the players who are free now. Throws Error, or NoLegalPairing.
Paired pair_next(const State& state, std::int64_t now, const PairingWishes& wishes = {});

/// Puts two players at one board of the latest round, where `first` starts. Their former opponents
/// meet each other. With no second, the first has a bye. Throws Error, or NoLegalPairing.
Rearranged pair_by_hand(const State& state, PlayerId first, std::optional<PlayerId> second,
                        Repeats repeats = Repeats::Refused);

/// What is wrong with these as the pairings of that round: each repeat, in words.
std::vector<Message> repeats_in(const State& state, int round,
                                const std::vector<Pairing>& pairings);

/// How many there will be, as things stand. An arena has no such number.
std::optional<int> rounds_expected(const State& state);

}  // namespace mangala::tournament
