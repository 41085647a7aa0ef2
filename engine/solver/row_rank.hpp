#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "rules/rows.hpp"

namespace mangala {

/// The ways to put at most `stones` stones in `pits` pits; UINT64_MAX if that overflows.
std::uint64_t arrangements(int pits, int stones);

/// Numbers the rows from 0 without a gap, those with fewer stones first. Moving stones towards the
/// store lowers a row's number.
class RowRank {
 public:
  RowRank(int pits, int most_stones);

  [[nodiscard]] std::uint32_t operator()(PitRow row) const {
    // The rank is a sum of one binomial for each running total, looked up two totals at a time.
    constexpr PitRow even_bytes = 0x00FF00FF00FF00FFU;
    const PitRow totals = row * one_in_each_pit;
    const PitRow pairs = (totals & even_bytes) + ((totals >> 8U) & even_bytes) * counts_;
    const auto term = [&](unsigned pair) {
      return terms_[static_cast<std::size_t>((pairs >> (16 * pair)) & 0xFFFFU) * pairs_a_row +
                    pair];
    };
    return term(0) + term(1) + term(2) + term(3);
  }

 private:
  static constexpr std::size_t pairs_a_row = most_row_pits / 2;

  std::size_t counts_;
  std::vector<std::uint32_t> terms_;
};

/// Every row of at most `stones` stones, in the order of their ranks.
std::vector<PitRow> rows_by_rank(int pits, int stones);

}  // namespace mangala
