#pragma once

#include <bit>
#include <cstdint>

#include "rules/rule_set.hpp"
#include "rules/sowing.hpp"
#include "search/win_bounds.hpp"

// The ways in which the win search sees a game.

namespace mangala {

/// Where a move leads.
template <typename Board>
struct ChaseStep {
  Board board;
  /// What the attacker still needs.
  int need;
  /// Still on the board; 0 if the game has ended.
  int left;
  bool repeats;
};

/// For up to eight pits. A board is the attacker's row and the defender's, with a castle as the top
/// bit of its pit.
template <bool HasCastles>
class RowChase {
 public:
  using Board = PitRows;
  static constexpr bool is_plain = !HasCastles;

  static bool serves(RuleSet rules, int most_stones) {
    rules.castles = 0;
    return RowRules::serves(rules) && most_stones < 128;
  }

  RowChase(const RuleSet& rules, int most_stones, Side attacker)
      : rules_(rules, most_stones),
        attacker_(attacker),
        protected_pit_(rules.castle_last_pit ? 0 : PitRow{0xFF} << (8 * (rules.pits - 1))) {}

  [[nodiscard]] PitRows board(const PackedBoard& packed) const {
    const auto row = [&](Side side) {
      PitRow pits = packed.first_eight_pits(side);
      for (const Pit pit : row_pits(rules_.rules().pits)) {
        const PitRow castle = (packed.castle_lanes() >> PackedBoard::lane(side, pit)) & 1U;
        pits |= castle << (8 * pit.number - 1);
      }
      return pits;
    };
    return {row(attacker_), row(opponent(attacker_))};
  }

  static std::uint64_t hash(PitRows rows) {
    const std::uint64_t mixed = rows.own * 0x9E3779B97F4A7C15U;
    return (mixed ^ (mixed >> 29U)) + rows.other;
  }

  static Camps<1> camps(PitRows rows) {
    return {{rows.own & ~castle_bits}, {rows.other & ~castle_bits}, castles_in(rows.other)};
  }

  /// A bit for each move.
  template <Party Mover>
  static PitRow moves(PitRows board) {
    const PitRow row = (Mover == Party::Attacker ? board.own : board.other) & ~castle_bits;
    return ((row + ~LongRow<1>::top_bits) >> 7U) & one_in_each_pit;
  }

  /// The first of some `moves`.
  template <Party Mover>
  [[nodiscard, gnu::always_inline]] ChaseStep<PitRows> play(PitRows board, int need,
                                                            PitRow pits) const {
    constexpr bool attacks = Mover == Party::Attacker;
    const PitRows rows = attacks ? board : board.turned();
    const RowSowing& sowing = rules_.sowing(rows.own, pits);
    int conceded = 0;
    const PitRows after =
        HasCastles ? play_among_castles(sowing, rows, conceded) : sowing.applied_to(rows);
    const PitRows in_play = without_castles(after);
    int left = in_play.stones();
    if (in_play.has_ended()) [[unlikely]] {
      conceded += left - rules_.leftovers(in_play);
      left = 0;
    }
    const int gained = attacks ? without_castles(rows).stones() - left - conceded : conceded;
    return {attacks ? after : after.turned(), need - gained, left, sowing.repeats()};
  }

 private:
  static constexpr PitRow castle_bits = HasCastles ? LongRow<1>::top_bits : 0;

  static int castles_in(PitRow row) { return stones_in((row & castle_bits) >> 7U); }
  static PitRows without_castles(PitRows rows) {
    return {rows.own & ~castle_bits, rows.other & ~castle_bits};
  }

  [[nodiscard]] PitRows play_among_castles(const RowSowing& sowing, PitRows rows,
                                           int& conceded) const {
    const PitRows castles{rows.own & castle_bits, rows.other & castle_bits};
    const PitRows tolls{
        (rows.own + sowing.dropped.own) & (castles.own - (castles.own >> 7U)),
        (rows.other + sowing.dropped.other) & (castles.other - (castles.other >> 7U))};
    conceded = stones_in(tolls.own);
    // A castle in the mover's row must not look empty, and one in the other must not look full.
    PitRows after =
        sowing.applied_to({rows.own - tolls.own, rows.other - tolls.other - castles.other});
    const PitRow site = sowing.lone_stone == 0 ? sowing.victim & ~protected_pit_ : 0;
    const PitRow three = site & (castle_stones * one_in_each_pit);
    const PitRow is_three = (after.other & site) == three ? three ^ (site & castle_bits) : 0;
    after.other ^=
        castles.other | (castles_in(castles.other) < rules_.rules().castles ? is_three : 0);
    return after;
  }

  RowRules rules_;
  Side attacker_;
  PitRow protected_pit_;
};

/// For any board.
class PackedChase {
 public:
  using Board = PackedBoard;
  static constexpr bool is_plain = false;

  PackedChase(const RuleSet& rules, int most_stones, Side attacker)
      : rules_(rules, most_stones),
        attacker_(attacker),
        defenders_lanes_(0xFFU << PackedBoard::lane(opponent(attacker), Pit{1}) |
                         1U << PackedBoard::lane(opponent(attacker), Pit{max_pits})) {}

  static PackedBoard board(const PackedBoard& packed) { return packed; }
  static std::uint64_t hash(const PackedBoard& board) { return board.hash(); }

  [[nodiscard]] Camps<2> camps(const PackedBoard& board) const {
    const auto row = [&](Side side) {
      const int ninth = board.stones(PackedBoard::lane(side, Pit{max_pits}));
      return LongRow<2>{board.first_eight_pits(side), static_cast<PitRow>(ninth)};
    };
    int castles = 0;
    for (std::uint32_t rest = board.castle_lanes() & defenders_lanes_; rest != 0;
         rest &= rest - 1) {
      ++castles;
    }
    return {row(attacker_), row(opponent(attacker_)), castles};
  }

  template <Party /*Mover*/>
  [[nodiscard]] PitRow moves(const PackedBoard& board) const {
    const PitRow first_eight = occupied_pits(board.first_eight_pits(board.mover()));
    return (first_eight * 0x0102040810204080U) >> 56U |
           (board.has_stones_to_sow(Pit{max_pits}) ? 256U : 0U);
  }

  template <Party /*Mover*/>
  [[nodiscard, gnu::always_inline]] ChaseStep<PackedBoard> play(const PackedBoard& board, int need,
                                                                PitRow pits) const {
    const PackedMove move = rules_.play(board, Pit{std::countr_zero(pits) + 1});
    return {move.after, need - move.gain[index_of(attacker_)], move.after.stones_in_play(),
            move.fired(Rule::RepeatTurn)};
  }

 private:
  PackedRules rules_;
  Side attacker_;
  std::uint32_t defenders_lanes_;
};

}  // namespace mangala
