#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "search/goal.hpp"

namespace mangala {

/// Remembers with how many moves a state reached its goal, and with how many it did not.
/// It starts small, because most proofs are, and whole keys are kept, so a hit is never false.
class ProofTable {
 public:
  [[nodiscard]] std::optional<bool> find(const GoalState& state) const;
  void remember(const GoalState& state, bool reaches);

 private:
  static constexpr std::size_t first_size = std::size_t{1} << 8U;
  static constexpr std::size_t largest_size = std::size_t{1} << 18U;

  struct Entry {
    PackedBoard board;
    std::int16_t need = -1;
    std::int16_t enough_moves = INT16_MAX;
    std::int16_t too_few_moves = -1;
  };

  [[nodiscard]] std::size_t slot(const PackedBoard& board, int need) const;
  void grow();

  std::vector<Entry> entries_ = std::vector<Entry>(first_size);
  std::size_t insertions_ = 0;
};

}  // namespace mangala
