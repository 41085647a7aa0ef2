#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "rules/packed.hpp"

namespace mangala {

/// A row's pits, one a byte, with pit 1 lowest.
using PitRow = std::uint64_t;

inline constexpr int most_row_pits = 8;
inline constexpr PitRow one_in_each_pit = 0x0101010101010101U;

constexpr int stones_in(PitRow row) {
  return static_cast<int>((row * one_in_each_pit) >> 56U);
}

/// One stone in each pit that holds any.
constexpr PitRow occupied_pits(PitRow row) {
  constexpr PitRow low_bits = 0x7F * one_in_each_pit;
  return ((((row & low_bits) + low_bits) | row) >> 7U) & one_in_each_pit;
}

/// The first of some `occupied_pits`, counted from 0.
constexpr unsigned lowest_pit(PitRow pits) {
  return static_cast<unsigned>(std::countr_zero(pits)) / 8;
}

/// A board without castles, as the side to move sees it.
struct PitRows {
  PitRow own = 0;
  PitRow other = 0;

  [[nodiscard]] bool has_ended() const { return own == 0 || other == 0; }
  [[nodiscard]] int stones() const { return stones_in(own + other); }
  [[nodiscard]] PitRows turned() const { return {other, own}; }

  bool operator==(const PitRows&) const = default;
};

PitRows rows_of(const PackedBoard& board);

/// Everything that a pit and its count settle about a move.
struct alignas(64) RowSowing {
  /// Added to the rows. The stones that were lifted are taken off by wrapping round.
  PitRows dropped;
  /// The last stone captures if none of these bits is set after the sowing.
  PitRows spoilers{~PitRow{0}, ~PitRow{0}};
  /// The opponent's pit that it then takes.
  PitRow victim = 0;
  /// The last stone itself, if it goes along with an empty-pit capture.
  PitRow lone_stone = 0;
  /// All bits, if it goes even when the facing pit is empty.
  PitRow always = 0;
  /// All bits, unless the mover moves again.
  PitRow passes = ~PitRow{0};

  [[nodiscard]] bool repeats() const { return passes == 0; }

  /// The rows afterwards, still as the mover sees them and with no leftovers collected.
  [[nodiscard]] PitRows applied_to(PitRows rows) const {
    const PitRow own = rows.own + dropped.own;
    const PitRow other = rows.other + dropped.other;
    const PitRow captures = all_bits_if(((own & spoilers.own) | (other & spoilers.other)) == 0);
    const PitRow taken = (other | always) & victim & captures;
    return {own - (lone_stone & all_bits_if(taken != 0)), other & ~taken};
  }

  [[nodiscard]] PitRows for_next_mover(PitRows after) const {
    const PitRow swap = (after.own ^ after.other) & passes;
    return {after.own ^ swap, after.other ^ swap};
  }

 private:
  static constexpr PitRow all_bits_if(bool condition) {
    return PitRow{0} - static_cast<PitRow>(condition);
  }
};

/// The move without a branch, for the rules that fit two machine words.
class RowRules {
 public:
  static bool serves(const RuleSet& rules);

  /// Serves boards with at most `most_stones` stones in their pits.
  RowRules(const RuleSet& rules, int most_stones);

  [[nodiscard]] const RuleSet& rules() const { return rules_; }
  /// The move from the first of some `occupied_pits`.
  [[nodiscard]] const RowSowing& sowing(PitRow own, PitRow pits) const {
    // Counting in bits and bytes saves three instructions, which is a tenth of a move.
    const auto bit = static_cast<std::size_t>(std::countr_zero(pits));
    const auto count = static_cast<std::size_t>((own >> bit) & 0xFFU);
    const auto* const bytes = reinterpret_cast<const std::byte*>(sowings_.data());
    return *reinterpret_cast<const RowSowing*>(bytes + (count * most_row_pits * 8 + bit) *
                                                           (sizeof(RowSowing) / 8));
  }
  /// What the player who has just moved collects from a game that has ended.
  [[nodiscard]] int leftovers(PitRows ended) const {
    return stones_in((ended.own & collects_.own) + (ended.other & collects_.other));
  }

 private:
  RuleSet rules_;
  PitRows collects_;
  std::vector<RowSowing> sowings_;
};

}  // namespace mangala
