#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/resources.hpp"
#include "solver/row_rank.hpp"

namespace mangala {

/// For every board of up to some number of stones, how many of them the side to move gets under
/// best play. It has a byte for each, found by the ranks of the two rows.
class EndgameTable {
 public:
  static bool serves(const RuleSet& rules) { return RowRules::serves(rules) && rules.sow_store; }
  /// The most stones, up to `wanted`, whose table can be built within that many bytes.
  static int stones_within(const RuleSet& rules, std::uint64_t bytes, int wanted);
  static std::uint64_t entries(const RuleSet& rules, int stones) {
    return arrangements(2 * rules.pits, stones);
  }

  /// All zeroes, until it is built or its bytes are read from a file.
  EndgameTable(const RuleSet& rules, int stones, const Resources& resources);

  /// Throws what the watch throws.
  void build(const Resources& resources);

  [[nodiscard]] const RuleSet& rules() const { return rules_; }
  [[nodiscard]] int stones() const { return stones_; }
  [[nodiscard]] std::span<std::uint8_t> bytes() const { return {block_.get(), size_}; }

  /// The entries of all boards with this row waiting, by the rank of the mover's row.
  [[nodiscard]] std::uint8_t* against(PitRow waiting, std::uint32_t rank) const {
    const Shelf& shelf = shelves_[static_cast<std::size_t>(stones_in(waiting))];
    return block_.get() + (shelf.start + rank * shelf.width);
  }

 private:
  /// Where the boards lie whose waiting row has a given number of stones.
  struct Shelf {
    /// Of rank 0, which may be on an earlier shelf; the sum wraps round.
    std::size_t start = 0;
    std::size_t width = 0;
  };

  RuleSet rules_;
  int stones_;
  std::size_t size_;
  std::vector<Shelf> shelves_;
  MemoryBlock block_;
};

}  // namespace mangala
