#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "rules/rows.hpp"

namespace mangala {

/// A small neural network that guesses the mover's share of a board. It only decides what the
/// search tries first, so a bad guess costs time and never changes an answer.
struct Guide {
  /// The first half count for the mover and the second half against.
  static constexpr std::size_t units = 32;
  /// A pit's count wraps round at this, which few reach.
  static constexpr std::size_t counts = 32;
  static constexpr std::size_t inputs = std::size_t{2} * most_row_pits * counts;
  static constexpr int stone = 256;

  using Layer = std::array<std::int16_t, units>;

  /// Calls `visit` with one input for each pit, which stands for its place and count.
  template <typename Visit>
  void for_each_input(PitRows rows, Visit visit) const {
    for (std::size_t first = 0; first < 2 * pits * counts; first += 2 * counts) {
      visit(first + static_cast<std::size_t>(rows.own % counts));
      visit(first + counts + static_cast<std::size_t>(rows.other % counts));
      rows = {rows.own >> 8U, rows.other >> 8U};
    }
  }

  [[nodiscard]] Layer sums(PitRows rows) const {
    // Plain arrays would be kept in memory. A machine without vectors gets ordinary additions.
    using Eight = std::int16_t __attribute__((vector_size(16)));
    std::array<Eight, units / 8> total{};
    for_each_input(rows, [&](std::size_t input) {
#pragma GCC unroll 16
      for (std::size_t part = 0; part < total.size(); ++part) {
        Eight eight;
        std::memcpy(&eight, &weights[input][8 * part], sizeof eight);
        total[part] += eight;
      }
    });
    Layer layer;
    std::memcpy(layer.data(), total.data(), sizeof layer);
    return layer;
  }

  /// How far the mover's share is above half of the stones, in `stone`s.
  static int advantage(const Layer& sums) {
    std::int16_t total = 0;
    for (std::size_t unit = 0; unit < units / 2; ++unit) {
      total = static_cast<std::int16_t>(total + std::max<std::int16_t>(sums[unit], 0) -
                                        std::max<std::int16_t>(sums[units / 2 + unit], 0));
    }
    return total;
  }
  [[nodiscard]] int advantage(PitRows rows) const {
    return advantage(sums(rows));
  }

  alignas(64) std::array<Layer, inputs> weights{};
  std::size_t pits = 0;
};

}  // namespace mangala
