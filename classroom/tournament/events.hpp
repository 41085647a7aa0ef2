#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "classroom/tournament/state.hpp"

// The things that can happen in a tournament.

namespace mangala::tournament {

/// Once a round is paired, the system, seed, seeding, games and scoring must stay.
struct Reformatted {
  Format format;
  bool operator==(const Reformatted&) const = default;
};

/// They get the next ids. In a knock-out's first round they take byes' empty seats.
struct Entered {
  std::vector<Entrant> entrants;
  bool operator==(const Entered&) const = default;
};

struct Amended {
  PlayerId player{};
  Entrant entrant;
  bool operator==(const Amended&) const = default;
};

/// They forfeit a board that has no result yet.
struct Withdrew {
  PlayerId player{};
  bool operator==(const Withdrew&) const = default;
};

struct Returned {
  PlayerId player{};
  bool operator==(const Returned&) const = default;
};

/// The next round, from `pair_next`. Whoever has withdrawn forfeits their board at once.
struct Paired {
  std::vector<Pairing> pairings;
  bool operator==(const Paired&) const = default;
};

/// The latest round's new pairings, from `pair_by_hand`. With none, the round is taken back. A
/// board that has been played must stay as it is.
struct Rearranged {
  std::vector<Pairing> pairings;
  bool operator==(const Rearranged&) const = default;
};

/// A result in any round, in place of any that the board had. With none, the board is open again.
struct Reported {
  int round = 0;
  int board = 0;
  std::optional<Result> result;
  bool operator==(const Reported&) const = default;
};

/// Nothing more is paired. Results can still be entered.
struct Ended {
  bool operator==(const Ended&) const = default;
};

/// They get no board and no points in the next round. A knock-out excuses nobody.
struct Excused {
  PlayerId player{};
  bool is_excused = true;
  bool operator==(const Excused&) const = default;
};

struct Link {
  PlayerId player{};
  std::optional<PupilKey> seat;
  bool operator==(const Link&) const = default;
};

/// Players get names of the format's gradebook to join a live room under.
struct Linked {
  std::vector<Link> links;
  bool operator==(const Linked&) const = default;
};

/// The board loses any result and is played afresh, on wood or on the players' devices.
struct Restarted {
  int round = 0;
  int board = 0;
  bool is_on_wood = false;
  bool operator==(const Restarted&) const = default;
};

using Change = std::variant<Reformatted, Entered, Amended, Withdrew, Returned, Paired, Rearranged,
                            Reported, Ended, Excused, Linked, Restarted>;

struct TimedChange {
  Change change;
  /// Milliseconds since 1970.
  std::int64_t time = 0;

  bool operator==(const TimedChange&) const = default;
};

/// Throws Error if it cannot happen now, and may then leave the state half changed.
void apply_change(State& state, const TimedChange& event);

}  // namespace mangala::tournament
