#include "draw/board_items.hpp"

#include <algorithm>

#include "explain/words.hpp"
#include "mangala/notation.hpp"
#include "rules/position.hpp"

namespace mangala::view {

BoardShape shape_on_screen(const Ui& ui, int pits, Side bottom, bool labels) {
  // On a phone, larger type would take the room of the pits themselves.
  const float size = ui.font(TextKind::Small).size * 0.95F;
  return {.pits = pits,
          .bottom = bottom,
          .labels = labels,
          .least_text_size = ui.phone() ? std::min(size, ui.px(19)) : size,
          .may_raise_name = true};
}

std::string numbered_board_prefix(std::size_t board) {
  return "board" + std::to_string(board + 1) + ".";
}

void add_hole_items(Ui& ui, const BoardLayout& layout, const Position& position,
                    const std::string& prefix, Side first,
                    const std::function<Action(Hole)>& action_of, bool repeats) {
  std::vector<Hole> holes = all_holes(position.pits());
  std::stable_partition(holes.begin(), holes.end(),
                        [&](Hole hole) { return hole.side() == first; });
  for (const Hole hole : holes) {
    const std::string name = msg("board.hole")
                                 .with("hole", hole_name(hole, layout.shape().bottom))
                                 .with("count", position.stones(hole))
                                 .in(ui.language());
    ui.item({.id = prefix + to_string(hole),
             .role = Role::Hole,
             .text = name,
             .box = layout.touch_area(hole),
             .action = action_of(hole),
             .repeats = repeats},
            ui.px(18));
  }
}

}  // namespace mangala::view
