#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "match/stats.hpp"
#include "pack/model.hpp"
#include "rules/game_record.hpp"
#include "search/opponent.hpp"

// The first player is always South. The computer or the second person is North.

namespace mangala {

using ClockTime = std::chrono::milliseconds;

inline constexpr ClockTime longest_clock = std::chrono::hours(24);
inline constexpr int most_match_games = 5;

enum class Starter : std::uint8_t { First, Second, ByLot };
inline constexpr Names<Starter, 3> starter_names{{"first", "second", "lot"}};

struct MatchSettings {
  RulesSpec rules;
  Opponent opponent = Opponent::Easy;
  /// Of the first game; starters then alternate.
  Starter starter = Starter::First;
  /// Draws the lot and settles the computer's ties.
  std::uint32_t seed = 0;
  /// 1, 3 or 5.
  int games = 1;
  /// Each player's time for each game.
  std::optional<ClockTime> clock;
  std::optional<ClockTime> move_limit;

  bool operator==(const MatchSettings&) const = default;
};

enum class ForfeitCause : std::uint8_t { Resigned, Clock, MoveLimit, Left };
inline constexpr Names<ForfeitCause, 4> forfeit_cause_names{
    {"resigned", "clock", "move-limit", "left"}};

struct Forfeit {
  Side loser = Side::South;
  ForfeitCause cause = ForfeitCause::Resigned;

  bool operator==(const Forfeit&) const = default;
};

struct MatchGame {
  GameRecord record;
  std::optional<Forfeit> forfeit;
  bool is_agreed_draw = false;

  [[nodiscard]] bool over() const;
  /// Empty until the game is over.
  [[nodiscard]] std::optional<GameResult> result(Side side) const;

  bool operator==(const MatchGame& other) const;
};

struct SavedGame {
  std::vector<Pit> moves;
  std::optional<Forfeit> forfeit;
  bool is_agreed_draw = false;
};

/// The time spent in the current game.
struct TimeUsed {
  std::array<ClockTime, 2> by_side{};
  ClockTime on_move{};

  bool operator==(const TimeUsed&) const = default;
};

/// One, three or five games with their clocks. It never searches and never reads the time.
/// A call that is not allowed throws Error and changes nothing.
class Match {
 public:
  explicit Match(MatchSettings settings);
  /// Resumes a match, after checking that these games and times could have come about.
  Match(MatchSettings settings, const std::vector<SavedGame>& games, const TimeUsed& used);

  [[nodiscard]] const MatchSettings& settings() const { return settings_; }
  /// The games begun so far. The last is the current one.
  [[nodiscard]] const std::vector<MatchGame>& games() const { return games_; }
  [[nodiscard]] const MatchGame& game() const { return games_.back(); }
  /// Empty once the current game is over.
  [[nodiscard]] std::optional<Side> to_move() const;
  /// The level that must move now, if it is the computer's turn.
  [[nodiscard]] std::optional<Level> computer_to_move() const;
  /// For `choose_move`. Each game has its own.
  [[nodiscard]] std::uint64_t computer_seed() const;

  Move play(Pit pit);
  void resign(Side side);
  void agree_draw();
  /// That side loses this game and as many more as end the match.
  void abandon(Side side);
  [[nodiscard]] bool can_take_back() const;
  /// Undoes one move; against the computer, the first player's last move and all since.
  void take_back();
  /// Once the current game is over and the match is not.
  void start_next_game();

  /// Charges the side to move. This may end the game.
  void pass_time(ClockTime elapsed);
  [[nodiscard]] bool timed() const { return settings_.clock || settings_.move_limit; }
  [[nodiscard]] std::optional<ClockTime> clock_left(Side side) const;
  [[nodiscard]] std::optional<ClockTime> move_time_left() const;
  [[nodiscard]] const TimeUsed& time_used() const { return used_; }

  /// Two for a win and one for a draw.
  [[nodiscard]] int half_points(Side side) const;
  /// True once every game is played, or those left cannot change who wins.
  [[nodiscard]] bool over() const;
  /// Empty until the match is over.
  [[nodiscard]] std::optional<GameResult> result(Side side) const;
  /// That game or else the current one, as it stands, for the archive.
  [[nodiscard]] GameEntry entry(std::int64_t time, std::optional<std::size_t> index = {}) const;

  bool operator==(const Match&) const = default;

 private:
  void begin_game();
  void require_game_on() const;
  void restore_forfeit(Forfeit forfeit);
  void restore_time(const TimeUsed& used);

  MatchSettings settings_;
  std::vector<MatchGame> games_;
  TimeUsed used_;
};

/// "You win 29–19.", or who resigned or ran out of time. Empty until the game is over.
Message describe_game_end(const MatchGame& game, Side learner);

}  // namespace mangala
