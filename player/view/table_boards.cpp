#include "explain/words.hpp"
#include "mangala/notation.hpp"
#include "rules/position.hpp"
#include "tutor/commentary.hpp"
#include "view/table.hpp"

namespace mangala::view {
namespace {

/// The bottom row first, so that the keyboard's focus starts there.
std::vector<Hole> holes_from(Side bottom, int pits) {
  std::vector<Hole> holes = all_holes(pits);
  std::stable_partition(holes.begin(), holes.end(),
                        [&](Hole hole) { return hole.side() == bottom; });
  return holes;
}

}  // namespace

BoardShape Table::board_shape(const Ui& ui, std::size_t board, bool labels) const {
  return {animation_.picture(board).stones.position().pits(), view_.bottom, labels,
          ui.font(TextKind::Small).size * 0.95F};
}

void Table::draw_one_board(Ui& ui, const BoardLayout& layout, std::size_t board) {
  BoardPicture picture = animation_.picture(board);
  picture.bottom_name = name_of(view_.bottom, view_.bottom, view_.two_people);
  picture.top_name = name_of(opponent(view_.bottom), view_.bottom, view_.two_people);
  if (!telling() && !browsed_) {
    picture.marks = view_.marks;
    picture.highlights = view_.boards[board].highlights;
    picture.path = view_.boards[board].path;
  }
  draw_board(ui.canvas(), layout, picture, ui.theme(), ui.language());
  add_holes(ui, layout, board);
}

void Table::add_holes(Ui& ui, const BoardLayout& layout, std::size_t board) {
  const Position position = animation_.picture(board).stones.position();
  const bool takes_taps = view_.expects == Expects::OwnPit || view_.expects == Expects::AnyHole;
  const std::string prefix = board == 0 ? "hole." : "board" + std::to_string(board + 1) + ".";
  for (const Hole hole : holes_from(view_.mover, position.pits())) {
    const Message name = msg("board.hole")
                             .with("hole", hole_name(hole, view_.bottom))
                             .with("count", position.stones(hole));
    Item item{prefix + to_string(hole), Role::Hole, name.in(ui.language()),
              layout.touch_area(hole)};
    // A tap on a board that is still changing was not aimed at the board it will become.
    if (takes_taps && (telling() || browsed_)) {
      item.action = [this] {
        show_live();
      };
    } else if (takes_taps) {
      item.action = sender(Command::tap(hole));
    }
    ui.item(std::move(item), ui.px(18));
    if (takes_taps && hole.side() == view_.mover) {
      ui.controls().add_shortcut(std::to_string(hole.pit().number), sender(Command::tap(hole)));
    }
  }
}

}  // namespace mangala::view
