#include "solver/row_rank.hpp"

namespace mangala {
namespace {

void append_rows(std::vector<PitRow>& rows, PitRow later_pits, int pits, int stones) {
  if (pits == 1) {
    rows.push_back(later_pits + static_cast<PitRow>(stones));
    return;
  }
  for (int earlier = 0; earlier <= stones; ++earlier) {
    const PitRow last_pit = static_cast<PitRow>(stones - earlier) << (8 * (pits - 1));
    append_rows(rows, later_pits + last_pit, pits - 1, earlier);
  }
}

}  // namespace

std::uint64_t arrangements(int pits, int stones) {
  if (stones < 0) {
    return 0;
  }
  std::uint64_t ways = 1;
  for (int pit = 1; pit <= pits; ++pit) {
    const auto factor = static_cast<std::uint64_t>(stones) + static_cast<std::uint64_t>(pit);
    if (ways > UINT64_MAX / factor) {
      return UINT64_MAX;
    }
    ways = ways * factor / static_cast<std::uint64_t>(pit);
  }
  return ways;
}

RowRank::RowRank(int pits, int most_stones)
    : counts_(static_cast<std::size_t>(most_stones) + 1), terms_(counts_ * counts_ * pairs_a_row) {
  for (int pit = 0; pit < pits; ++pit) {
    const auto pair = static_cast<std::size_t>(pit / 2);
    for (std::size_t total = 0; total < counts_; ++total) {
      const std::uint64_t term = arrangements(pit + 1, static_cast<int>(total) - 1);
      for (std::size_t partner = 0; partner < counts_; ++partner) {
        const std::size_t both =
            pit % 2 == 0 ? total + partner * counts_ : partner + total * counts_;
        terms_[both * pairs_a_row + pair] += static_cast<std::uint32_t>(term);
      }
    }
  }
}

std::vector<PitRow> rows_by_rank(int pits, int stones) {
  std::vector<PitRow> rows;
  rows.reserve(static_cast<std::size_t>(arrangements(pits, stones)));
  for (int total = 0; total <= stones; ++total) {
    append_rows(rows, 0, pits, total);
  }
  return rows;
}

}  // namespace mangala
