#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace mangala::view {

/// They last from lesson to lesson, until class mode is left.
struct Teams {
  /// One for each team. Phones earn shares of a point, which are rounded only to be shown.
  std::vector<double> points;
  std::size_t turn = 0;

  void pass_turn() { turn = turn + 1 < points.size() ? turn + 1 : 0; }
};

/// For a page to keep through a reload: the turn, then each team's whole points.
std::string teams_text(const Teams& teams);
Teams read_teams(const std::string& text);

}  // namespace mangala::view
