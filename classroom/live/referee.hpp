#pragma once

#include <cstdint>

#include "live/game_messages.hpp"

// All that can happen at one table. Times are milliseconds, and `now` is the teacher's.

namespace mangala::live {

/// Before the first move of a game, and after a halt.
inline constexpr std::int64_t time_to_get_ready = 5'000;
/// For a move to reach the mover, and theirs to come back.
inline constexpr std::int64_t allowance_for_lag = 500;
/// No clock waits longer than this for moves to be shown.
inline constexpr std::int64_t longest_allowance = 8'000;
inline constexpr std::int64_t break_between_games = 8'000;
inline constexpr std::int64_t absence_until_claim = 120'000;
/// After the server was down, for a mover who has yet to come back.
inline constexpr std::int64_t time_to_come_back = 60'000;
inline constexpr int plies_between_draw_offers = 6;

/// About how long a device takes to show it at its usual speed.
std::int64_t time_to_show(const Move& move);

/// Whether the act is about the position as it is, and its pit can be sown there.
bool is_playable(const Table& table, const Act& act);

class Referee {
 public:
  Referee(Table& table, std::int64_t now) : table_(table), now_(now) {}

  /// Starts the mover's clock, or the break before the next game, after so long.
  void run_after(std::int64_t wait);
  /// Charges the mover, and stops every timer.
  void stop();

  /// A player's move, resignation, draw or claim. Returns whether it changed anything.
  bool take(Side side, const Act& act);
  /// It must be legal.
  void play(Pit pit);
  void rule(Ruling ruling);
  /// Lets flags fall and games begin. Returns whether anything did.
  bool keep_time();
  /// Returns whether the table has changed.
  bool note_presence(bool is_first_here, bool is_second_here);

 private:
  void charge();
  bool take_draw(Side side, const Act& act);
  void follow_game(std::int64_t wait);

  Table& table_;
  std::int64_t now_;
};

}  // namespace mangala::live
