#pragma once

#include <memory>
#include <string>
#include <vector>

#include "screens/screen.hpp"

namespace mangala::view {

/// A number for the back of the room, under its caption.
struct Figure {
  std::string id;
  Message caption;
  Message value;
  /// The theme's ink on a card if empty, and else light letters on this.
  std::optional<Color> fill;
  /// Stands in for a caption that has no room.
  Message short_caption;
};

/// Side by side, filling the row.
void draw_figures(Ui& ui, Rect row, const std::vector<Figure>& figures);

std::vector<Figure> team_figures(const Teams& teams, bool take_turns, const Theme& theme);

/// The teams' points at the end of a lesson.
std::unique_ptr<Screen> scores_screen(Context& context);

}  // namespace mangala::view
