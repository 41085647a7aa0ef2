#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "draw/board_layout.hpp"
#include "draw/stones.hpp"
#include "draw/theme.hpp"
#include "pack/model.hpp"
#include "scene/highlight.hpp"

namespace mangala::view {

/// One moment of a board. It knows nothing of what is legal.
struct BoardPicture {
  Stones stones;
  /// While stones travel: where they are going, and how far they have got, from 0 to 1.
  std::optional<Stones> destination;
  float progress = 0;

  std::vector<Mark> marks;
  std::vector<Highlight> highlights;
  /// Holes to number 1, 2, 3 and so on, joined by a dotted line.
  std::vector<Hole> path;
  /// Numbered too, but on square tags and along a plain line. `draw_path_key` tells the two apart.
  std::vector<Hole> mistaken_path;
  /// Shown at the stores when the layout has labels.
  Message bottom_name = msg("person.you");
  Message top_name = msg("person.opponent");
  /// How many children are for a hole. The board's shape must have room for them.
  std::map<Hole, int> heads;
};

void draw_board(Canvas& canvas, const BoardLayout& layout, const BoardPicture& picture,
                const Theme& theme, Language language);

}  // namespace mangala::view
