#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/shared.hpp"
#include "classroom/book/class_record.hpp"
#include "live/game_messages.hpp"

// What the teacher can order and see of a room's games. An order that is refused throws Error and
// changes nothing. One that is obeyed is on the disk.

namespace mangala::live {

/// Refused while a test is open. Starting a test, or a step together, closes games by itself.
struct SetGames {
  GameSetting setting;
};

struct Fixture {
  /// South.
  PupilKey first{};
  PupilKey second{};
  /// The room makes the opponent a person, and draws the seed.
  MatchSettings settings;
  /// Empty, or a tournament's name for this match. A tag that the class has had before starts
  /// nothing, unless its match was called off, so the order can be given again after a crash.
  std::string tag;
};

/// All or none: refused if one of them is playing. A pupil need not be here, but their clock runs.
/// If games are closed, it opens them as `Paired`.
struct StartMatches {
  std::vector<Fixture> fixtures;
};

/// Pairs those who are here and not playing, by lot, on the room's terms. It avoids their last
/// opponents, and leaves out one who has played most if their number is odd.
struct PairEverybody {};

/// Ends a match that is not over.
struct RuleOn {
  MatchId match = 0;
  Ruling ruling = Ruling::CalledOff;
};

/// The tournament has written down how this match ended, so the view need list it no longer.
struct Collect {
  MatchId match = 0;
};

/// Takes the place of all earlier notices. They do not outlast a restart.
struct Announce {
  std::map<PupilKey, Notice> notices;
};

/// One game of the class, as South, against the teacher. Other matches wait until it is over.
struct StartVote {
  RulesSpec rules;
  Starter starter = Starter::First;
  /// For each vote. With none, the teacher closes it.
  std::optional<ClockTime> time;
};

/// Plays the pit with the most votes, or one of several by lot. Refused if nobody has voted, and
/// ignored at another ply.
struct CloseVote {
  int ply = 0;
};

/// The teacher's own move against the class. Ignored at another ply.
struct MoveAsTeacher {
  int ply = 0;
  /// From 1.
  int pit = 0;
};

using GameOrder = std::variant<SetGames, StartMatches, PairEverybody, RuleOn, Collect, Announce,
                               StartVote, CloseVote, MoveAsTeacher>;

struct MatchView {
  Shared<Table> table;
  std::string tag;

  bool operator==(const MatchView&) const = default;
};

struct VoteCount {
  /// By pit, from 1.
  std::map<int, int> votes;
  /// 0 while the vote is open.
  int chosen = 0;
  bool was_by_lot = false;

  bool operator==(const VoteCount&) const = default;
};

struct VoteView {
  Shared<Table> table;
  /// Of the class's move that is being voted on.
  VoteCount open;
  /// Of its last move.
  VoteCount closed;

  bool operator==(const VoteView&) const = default;
};

/// How many finished matches with no tag a view lists.
inline constexpr std::size_t finished_matches_in_view = 100;

struct GamesView {
  GameSetting setting;
  /// Oldest first: those being played, the latest that are over, and each with a tag until it is
  /// collected, also after a restart or in the class's next room. A match is shown as over only
  /// once that is on the disk.
  std::vector<MatchView> matches;
  /// The latest, also once it is over.
  std::optional<VoteView> vote;

  /// The one that is not over. Null if they have none.
  [[nodiscard]] const MatchView* match_of(PupilKey pupil) const {
    for (const MatchView& each : matches) {
      if (!each.table->is_over() && each.table->side_of(static_cast<std::int64_t>(pupil))) {
        return &each;
      }
    }
    return nullptr;
  }

  bool operator==(const GamesView&) const = default;
};

}  // namespace mangala::live
