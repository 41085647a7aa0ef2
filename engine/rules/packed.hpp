#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "mangala/rules.hpp"
#include "rules/position.hpp"

namespace mangala {

/// The pits, castles and side to move of a position, one byte a pit, so that a sowing is three
/// additions. The stores are left out: they never change what can happen next.
class PackedBoard {
 public:
  /// Where a pit's byte lies. Pits 1 to 8 of a row fill a word; both ninth pits are in the third.
  using Lane = unsigned;

  PackedBoard() = default;
  explicit PackedBoard(const Position& position);

  static constexpr Lane lane(Side side, Pit pit) {
    const auto row = static_cast<unsigned>(side);
    const auto index = static_cast<unsigned>(pit.number - 1);
    return index < 8 ? row * 8 + index : 16 + row;
  }

  [[nodiscard]] int stones(Lane at) const {
    return static_cast<int>((words_[at / 8] >> (at % 8 * 8)) & 0xFFU);
  }
  [[nodiscard]] std::uint64_t first_eight_pits(Side side) const {
    return words_[static_cast<std::size_t>(side)];
  }
  [[nodiscard]] bool has_stones_to_sow(Pit pit) const { return stones(lane(mover(), pit)) > 0; }
  [[nodiscard]] bool is_castle(Lane at) const { return ((castle_lanes() >> at) & 1U) != 0; }
  [[nodiscard]] Side mover() const { return static_cast<Side>(words_[2] >> mover_bit); }
  [[nodiscard]] std::uint32_t castle_lanes() const {
    return static_cast<std::uint32_t>(words_[2] >> first_castle_bit);
  }
  [[nodiscard]] bool row_is_empty(Side side) const {
    return words_[static_cast<std::size_t>(side)] == 0 && stones(lane(side, Pit{max_pits})) == 0;
  }
  [[nodiscard]] int row_stones(Side side) const {
    // A board holds at most 255 stones, so the bytes add up in the top one without a carry.
    const std::uint64_t sums = words_[static_cast<std::size_t>(side)] * 0x0101010101010101U;
    return static_cast<int>(sums >> 56U) + stones(lane(side, Pit{max_pits}));
  }
  [[nodiscard]] int stones_in_play() const {
    return row_stones(Side::South) + row_stones(Side::North);
  }
  [[nodiscard]] std::uint64_t hash() const {
    std::uint64_t mixed = 0;
    for (const std::uint64_t word : words_) {
      mixed = (mixed ^ word) * 0x9E3779B97F4A7C15U;
      mixed ^= mixed >> 32U;
    }
    return mixed;
  }

  bool operator==(const PackedBoard& other) const {
    return words_[0] == other.words_[0] && words_[1] == other.words_[1] &&
           words_[2] == other.words_[2];
  }

 private:
  friend class PackedRules;

  static constexpr unsigned first_castle_bit = 16;
  static constexpr unsigned mover_bit = 63;

  void add(Lane at, int count);
  int take(Lane at);

  std::array<std::uint64_t, 3> words_{};
};

/// What a search needs to know of a move.
struct PackedMove {
  PackedBoard after;
  /// How much each side's store grew, by any means.
  std::array<std::uint8_t, 2> gain{};
  /// The part of that which was leftovers.
  std::array<std::uint8_t, 2> collected{};
  /// Taken by the mover's capture or new castle.
  std::uint8_t captured = 0;
  std::uint8_t fired_bits = 0;

  [[nodiscard]] bool fired(Rule rule) const {
    return ((fired_bits >> static_cast<unsigned>(rule)) & 1U) != 0;
  }
  [[nodiscard]] bool ends_game() const { return fired(Rule::Collect); }
  /// How much more that side's store grew than the other's.
  [[nodiscard]] int net_gain(Side side) const {
    return gain[index_of(side)] - gain[index_of(opponent(side))];
  }
};

PackedMove packed(const Move& plain);

/// The fast twin of `play`, with every sowing worked out beforehand. Rules with a switch or a
/// value that packed.cpp does not list get the plain move.
class PackedRules {
 public:
  /// Serves boards with at most `most_stones` stones in their pits.
  PackedRules(const RuleSet& rules, int most_stones);

  [[nodiscard]] const RuleSet& rules() const { return rules_; }
  [[nodiscard]] bool can_play(const PackedBoard& board, Pit pit) const {
    return board.has_stones_to_sow(pit) && (!rules_.must_feed || feeds_if_it_must(board, pit));
  }
  /// The move must be legal.
  [[nodiscard]] PackedMove play(const PackedBoard& board, Pit pit) const;
  /// The same by way of the plain move, from empty stores.
  [[nodiscard]] PackedMove play_plainly(const PackedBoard& board, Pit pit) const;

 private:
  struct Sowing {
    PackedBoard dropped;
    std::uint8_t in_store = 0;
    Hole landing;
  };

  [[nodiscard]] std::size_t slot(Side side, Pit pit, int stones) const;
  void settle_in_pit(PackedMove& move, Side mover, Hole landing) const;
  void take_chain(PackedMove& move, Side mover, Pit last) const;
  [[nodiscard]] bool spares(const PackedBoard& board, Side row, int stones) const;
  [[nodiscard]] bool feeds_if_it_must(const PackedBoard& board, Pit pit) const;
  [[nodiscard]] bool has_a_move(const PackedBoard& board) const;
  void collect(PackedMove& move, Side mover) const;

  RuleSet rules_;
  bool is_fast_;
  std::size_t counts_;
  std::vector<Sowing> sowings_;
};

}  // namespace mangala
