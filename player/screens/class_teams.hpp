#pragma once

#include <cstddef>
#include <vector>

namespace mangala::view {

/// They last from lesson to lesson, until class mode is left.
struct Teams {
  /// One for each team. Phones earn shares of a point, which are rounded only to be shown.
  std::vector<double> points;
  std::size_t turn = 0;

  void pass_turn() { turn = turn + 1 < points.size() ? turn + 1 : 0; }
};

}  // namespace mangala::view
