#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "rules/position.hpp"
#include "solver/endgame_table.hpp"
#include "solver/guide.hpp"

namespace mangala {

/// Where a move leads.
template <typename Board>
struct Successor {
  Board board;
  /// Still on the board; 0 if the game has ended.
  int left;
  /// Banked by the mover, leftovers included.
  int gained;
  bool repeats;
};

/// Orders moves when there is no guide: repeat turns, then gains, then pits near the store.
template <typename Board>
int plain_promise(const Successor<Board>& next, int pit) {
  // Counting what is left also counts the stones that fell into the opponent's castles.
  return (2 * next.gained + next.left + (next.repeats ? 4 : 0)) * max_pits + pit;
}

inline constexpr std::uint64_t no_key = UINT64_MAX;

/// How the search sees the rules that RowRules serves.
class RowGame {
 public:
  using Board = PitRows;

  static bool serves(const RuleSet& rules, int most_stones);

  RowGame(const RuleSet& rules, int most_stones, const EndgameTable* endgames, const Guide* guide);

  static PitRows board(const PackedBoard& packed) { return rows_of(packed); }

  /// Calls `visit` with each move's pit and successor, until it returns true.
  template <typename Visit>
  [[nodiscard]] bool any_move(PitRows rows, int stones, Visit visit) const {
    for (PitRow pits = occupied_pits(rows.own); pits != 0; pits &= pits - 1) {
      const RowSowing& sowing = rules_.sowing(rows.own, pits);
      const PitRows after = sowing.applied_to(rows);
      Successor<PitRows> next{sowing.for_next_mover(after), after.stones(), 0, sowing.repeats()};
      next.gained = stones - next.left;
      if (after.has_ended()) [[unlikely]] {
        next.gained += rules_.leftovers(after);
        next.left = 0;
      }
      if (visit(static_cast<int>(lowest_pit(pits)) + 1, next)) {
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] int table_stones() const { return table_stones_; }
  [[nodiscard]] const std::uint8_t* table_entry(PitRows rows) const {
    return endgames_->against(rows.other, rank_(rows.other)) + rank_(rows.own);
  }
  [[nodiscard]] std::uint64_t key(PitRows rows, int /*stones*/) const {
    return std::uint64_t{rank_(rows.other)} << rank_bits | rank_(rows.own);
  }
  /// Higher for a move to try sooner, when the mover needs `rest` more stones after it.
  [[nodiscard]] int promise(const Successor<PitRows>& next, int pit, int rest) const {
    if (guide_ == nullptr) {
      return plain_promise(next, pit);
    }
    // Among moves that look good enough, the best leaves the least to search.
    constexpr int stone = Guide::stone;
    const int advantage = guide_->advantage(next.board);
    const int slack =
        next.left * stone / 2 + (next.repeats ? advantage : -advantage) - rest * stone;
    const int surplus = std::max(slack - stone / 2, 0);
    const int replies = stones_in(occupied_pits(next.repeats ? next.board.other : next.board.own));
    return slack + (4 * (next.gained + (next.repeats ? 1 : 0)) - replies) * (stone * 3 / 16) -
           surplus * 5 / 8;
  }

 private:
  static constexpr unsigned rank_bits = 28;

  RowRules rules_;
  RowRank rank_;
  const EndgameTable* endgames_;
  const Guide* guide_;
  int table_stones_;
};

/// How the search sees any rules, castles and nine pits included. There is no endgame table.
class PackedGame {
 public:
  using Board = PackedBoard;

  PackedGame(const RuleSet& rules, int most_stones);

  static PackedBoard board(const PackedBoard& packed) { return packed; }

  template <typename Visit>
  [[nodiscard]] bool any_move(const PackedBoard& from, int /*stones*/, Visit visit) const {
    for (Pit pit; pit.number <= rules_.rules().pits; ++pit.number) {
      if (!rules_.can_play(from, pit)) {
        continue;
      }
      const PackedMove move = rules_.play(from, pit);
      if (visit(pit.number, Successor<PackedBoard>{move.after, move.after.stones_in_play(),
                                                   move.gain[index_of(from.mover())],
                                                   move.fired(Rule::RepeatTurn)})) {
        return true;
      }
    }
    return false;
  }

  static int table_stones() { return 0; }
  static const std::uint8_t* table_entry(const PackedBoard& /*board*/) { return nullptr; }
  /// `no_key` for a board with so many stones that its number does not fit.
  [[nodiscard]] std::uint64_t key(const PackedBoard& board, int stones) const;
  static int promise(const Successor<PackedBoard>& next, int pit, int /*rest*/) {
    return plain_promise(next, pit);
  }

 private:
  PackedRules rules_;
  unsigned castle_bits_;
  int most_keyed_stones_ = 0;
  /// By a pit's place on the board and the stones up to it.
  std::vector<std::uint64_t> rank_terms_;
};

}  // namespace mangala
