#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/names.hpp"
#include "learner/pupil.hpp"
#include "match/match.hpp"

// The messages of live games. The class says how things are, never what has changed, so the latest
// of each kind is all that a device needs. A pupil's key is that of the lobby, and 0 is nobody.

namespace mangala::live {

/// Random, so it is also unlike that of any other class's match. 0 is none.
using MatchId = std::int64_t;

enum class Deal : std::uint8_t {
  /// Of `pupil`, on `terms`. To one who has challenged on the same terms, it is a yes. A rematch is
  /// a challenge on the last match's settings.
  Challenge,
  /// Declines the challenge of `pupil`, or withdraws one's own to them.
  Decline,
  /// This connection follows `match` from now on, or with 0 none.
  Watch,
  /// The device has put the games of `match`, which is over, into its archive.
  Kept,
  // The rest name their `match`, `game` and `ply`, so one that comes late or twice does no harm.
  /// Sows `pit`, or votes for it.
  Move,
  Resign,
  /// Offers a draw, or accepts one.
  Draw,
  NoDraw,
  /// Takes the rest of the match from an opponent who has left.
  Claim,
};
inline constexpr Names<Deal, 9> deal_names{
    {"challenge", "decline", "watch", "kept", "move", "resign", "draw", "no-draw", "claim"}};

/// The reply is the match's `Table`, or for the first four deals a `Post`.
struct Act {
  Deal deal = Deal::Watch;
  MatchId match = 0;
  /// From 0.
  int game = 0;
  /// How many moves that game has had.
  int ply = 0;
  /// From 1.
  int pit = 0;
  std::int64_t pupil = 0;
  /// With none, or unless pupils may choose, those of the `Hall`.
  std::optional<MatchSettings> terms;

  bool operator==(const Act&) const = default;
};

enum class Access : std::uint8_t {
  /// Devices show the lesson, and matches wait with their clocks stopped.
  Closed,
  /// Pupils play whom the teacher or a tournament gives them, and may watch.
  Paired,
  /// They may also challenge.
  Open,
};
inline constexpr Names<Access, 3> access_names{{"closed", "paired", "open"}};

/// What the teacher allows.
struct GameSetting {
  Access access = Access::Closed;
  /// Its rules, length, clock and move limit.
  MatchSettings terms{.opponent = Opponent::Person, .starter = Starter::ByLot};
  /// A challenge may have other terms.
  bool may_choose = true;
  /// Matches that no tournament has asked for count for the class's ladder.
  bool is_rated = true;

  bool operator==(const GameSetting&) const = default;
};

struct Player {
  std::int64_t key = 0;
  /// With a number only where two pupils have one name.
  Pupil pupil;
  bool is_here = false;
  /// In the hall, the one that they are playing. Two who have the same are opponents.
  MatchId match = 0;

  bool operator==(const Player&) const = default;
};

/// The same for all. None comes until the teacher has first opened games. A pupil who is playing
/// gets it only when the setting changes.
struct Hall {
  GameSetting setting;
  /// Those who are here or playing, in the order of the class's list.
  std::vector<Player> players;

  bool operator==(const Hall&) const = default;
};

struct Challenge {
  std::int64_t from = 0;
  std::int64_t to = 0;
  MatchSettings terms;

  bool operator==(const Challenge&) const = default;
};

/// Where a pupil stands in a tournament. A number that is 0 is not shown.
struct Notice {
  /// The tournament's. With none there is no notice.
  std::string title;
  int round = 0;
  int rounds = 0;
  int board = 0;
  bool has_bye = false;
  int rank = 0;
  int players = 0;
  int half_points = 0;
  /// They have withdrawn, or lost in a knock-out.
  bool is_out = false;
  /// It has no rank until it is over, and no points.
  bool is_knock_out = false;
  bool is_over = false;

  bool operator==(const Notice&) const = default;
};

/// What is for one pupil alone. It comes after the tables that it speaks of.
struct Post {
  std::int64_t you = 0;
  /// The one that they must now play or vote in.
  MatchId match = 0;
  /// The pit that they have voted for at this move, or 0.
  int vote = 0;
  /// To them, and at most one from them.
  std::vector<Challenge> challenges;
  /// Those whom they may not challenge again just yet.
  std::vector<std::int64_t> barred;
  Notice notice;

  bool operator==(const Post&) const = default;
};

/// The teacher's word, which ends a match whatever its games say.
enum class Ruling : std::uint8_t { None, CalledOff, FirstWins, SecondWins, Drawn };
inline constexpr Names<Ruling, 5> ruling_names{{"none", "called-off", "first", "second", "draw"}};

/// A match, for its players and those who watch it. One that is over is sent to each of its players
/// whenever they take their seat, until they say `Kept`.
struct Table {
  MatchId id = 0;
  /// South and North. In a vote they are the class and the teacher, and have no key or name.
  std::array<Player, 2> players;
  /// With the time that had been used by `clock_from`.
  Match match{MatchSettings{}};
  std::int64_t began = 0;
  /// When the mover's clock starts, which is after the last move has been shown. Empty while it is
  /// stopped.
  std::optional<std::int64_t> clock_from;
  /// When the next game begins, or the vote closes.
  std::optional<std::int64_t> until;
  /// The mover is away, and from then on their opponent may `Claim`.
  std::optional<std::int64_t> claim_from;
  std::array<bool, 2> offers_draw{};
  /// The ply from which each may offer one.
  std::array<int, 2> draw_from{};
  Ruling ruling = Ruling::None;
  bool is_vote = false;
  /// Games are closed or paused, or the class is voting. Nothing can be done at this table.
  bool is_halted = false;

  [[nodiscard]] bool is_over() const { return ruling != Ruling::None || match.over(); }
  [[nodiscard]] int game() const { return static_cast<int>(match.games().size()) - 1; }
  [[nodiscard]] int ply() const { return static_cast<int>(match.game().record.moves().size()); }
  [[nodiscard]] std::optional<Side> side_of(std::int64_t pupil) const {
    if (pupil != players[0].key && pupil != players[1].key) {
      return std::nullopt;
    }
    return pupil == players[0].key ? Side::South : Side::North;
  }
  /// For the position as it is.
  [[nodiscard]] Act act(Deal deal, int pit = 0) const { return {deal, id, game(), ply(), pit}; }

  bool operator==(const Table&) const = default;
};

}  // namespace mangala::live
