#pragma once

#include <cstddef>
#include <vector>

#include "draw/ui.hpp"

namespace mangala::view {

/// Who stood better after each move of a game.
struct Graph {
  struct Point {
    int margin = 0;
    /// Drawn solid; an estimate is drawn hollow.
    bool proved = false;
  };

  /// How many points there will be, once all are known.
  std::size_t count = 0;
  Message above;
  Message below;
  std::vector<Point> points;
  /// The points to number 1, 2, 3 and so on.
  std::vector<std::size_t> flags;
};

void draw_graph(Ui& ui, Rect box, const Graph& graph);
/// The numbered disc of the flag at this index, as the graph shows it.
void draw_flag(Ui& ui, Point centre, std::size_t index);

}  // namespace mangala::view
