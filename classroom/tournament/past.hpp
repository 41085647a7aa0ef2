#pragma once

#include <array>
#include <vector>

#include "classroom/tournament/state.hpp"

namespace mangala::tournament {

/// How unfair a board's starts are, the gravest first: players who would be three ahead or behind,
/// or on one side three times running; how much the squares of their balances would grow, from 0;
/// and players who would be on their last side again.
using StartCost = std::array<int, 3>;

/// What pairing needs to know of the rounds so far. A forfeit is no meeting and no start.
class Past {
 public:
  struct Record {
    int half_points = 0;
    int byes = 0;
    bool has_won_by_forfeit = false;
    /// Starts, less the times that the opponent started.
    int balance = 0;
    /// 2 after starting the last two matches, and -1 after not starting the last.
    int run = 0;
    int latest_round = 0;
    /// In the order of meeting.
    std::vector<PlayerId> opponents;
  };

  explicit Past(const State& state) : Past(state, state.rounds_paired()) {}
  Past(const State& state, int rounds);

  [[nodiscard]] const Record& of(PlayerId id) const { return records_[place_of(id)]; }
  [[nodiscard]] int meetings(PlayerId one, PlayerId other) const;
  [[nodiscard]] StartCost start_cost(PlayerId first, PlayerId second) const;
  /// The fairer way round. If both are as fair, `higher` alternates; or starts, if `by_default`.
  [[nodiscard]] Pairing with_fair_start(PlayerId higher, PlayerId lower, bool by_default) const;

 private:
  void add(const Board& board, Side side, const Format& format);

  std::vector<Record> records_;
  int widest_balance_ = 0;
};

}  // namespace mangala::tournament
