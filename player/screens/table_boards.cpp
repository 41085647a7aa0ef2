#include "draw/board_cards.hpp"
#include "draw/board_items.hpp"
#include "mangala/notation.hpp"
#include "match/commentary.hpp"
#include "rules/position.hpp"
#include "screens/table.hpp"

namespace mangala::view {

BoardShape Table::board_shape(const Ui& ui, std::size_t board) const {
  BoardShape shape =
      shape_on_screen(ui, animation_.picture(board).stones.position().pits(), view_.bottom);
  shape.has_heads = (is_counting_ && view_.takes_taps()) ||
                    std::any_of(votes_.begin(), votes_.end(), [](const Command& vote) {
                      return vote.kind == Command::Kind::Tap;
                    });
  return shape;
}

void Table::draw_one_board(Ui& ui, const BoardLayout& layout, std::size_t board) {
  BoardPicture picture = animation_.picture(board);
  picture.bottom_name = name_in(view_, view_.bottom);
  picture.top_name = name_in(view_, opponent(view_.bottom));
  if (!telling() && !browsed_) {
    picture.marks = view_.marks;
    picture.highlights = view_.boards[board].highlights;
    picture.path = view_.boards[board].path;
    picture.mistaken_path = view_.boards[board].mistaken_path;
    for (const Command& vote : votes_) {
      if (vote.kind == Command::Kind::Tap) {
        ++picture.heads[vote.hole];
      }
    }
  }
  draw_board(ui.canvas(), layout, picture, ui.theme(), ui.language());
  add_holes(ui, layout, picture.stones.position(),
            board == 0 ? "hole." : numbered_board_prefix(board));
  for (const auto& [hole, heads] : picture.heads) {
    ui.item({"votes." + to_string(hole), Role::Label,
             msg("class.votes").with("votes", heads).in(ui.language()), layout.touch_area(hole)},
            0);
  }
}

void Table::add_holes(Ui& ui, const BoardLayout& layout, const Position& position,
                      const std::string& prefix) {
  const bool takes_taps = view_.takes_taps();
  const bool repeats = view_.expects == Expects::Stones || is_counting_;
  const auto action_of = [&](Hole hole) -> Action {
    if (!takes_taps) {
      return {};
    }
    // A tap on a board that is still changing was not aimed at the board it will become.
    if (telling() || browsed_) {
      return [this] {
        show_live();
      };
    }
    return sender(Command::tap(hole));
  };
  add_hole_items(ui, layout, position, prefix, view_.mover, action_of, repeats);
  for (const Hole hole : all_holes(position.pits())) {
    if (takes_taps && hole.side() == view_.mover) {
      ui.controls().add_shortcut(std::to_string(hole.pit().number),
                                 {.action = sender(Command::tap(hole)), .repeats = repeats});
    }
  }
}

void Table::draw_comparison(Ui& ui, Rect area) {
  area = area.inset(ui.px(4), 0);
  std::vector<BoardCard> words;
  for (std::size_t board = 0; board < view_.boards.size(); ++board) {
    words.push_back({.name = view_.boards[board].name,
                     .shape = board_shape(ui, board),
                     .story = view_.boards[board].caption,
                     .reason = view_.boards[board].reason});
  }
  ui.scroll("boards", area, [&](Rect& column) {
    BoardCards cards(ui, area.inset(0, ui.phone() ? 0 : ui.gap() / 2), std::move(words));
    const float spare = area.height - cards.row_height();
    column.cut_top(cards.in_one_row() ? std::max(0.F, spare / 2) : 0);
    cards.draw(column, !telling(), [&](std::size_t board, const BoardLayout& layout) {
      draw_one_board(ui, layout, board);
    });
    column.cut_top(-ui.gap());
  });
}

}  // namespace mangala::view
