#include "view/board_cards.hpp"
#include "view/table.hpp"

namespace mangala::view {

void Table::draw_comparison(Ui& ui, Rect area) {
  area = area.inset(ui.px(4), 0);
  std::vector<BoardCard> words;
  for (std::size_t board = 0; board < view_.boards.size(); ++board) {
    words.push_back({.name = view_.boards[board].name,
                     .shape = board_shape(ui, board, true),
                     .story = view_.boards[board].caption});
  }
  const BoardCards cards(ui, area.inset(0, ui.gap() / 2), std::move(words));
  ui.scroll("boards", area, [&](Rect& column) {
    const float spare = area.height - cards.card_height();
    column.cut_top(cards.in_one_row() ? std::max(0.F, spare / 2) : 0);
    cards.draw(column, !telling(), [&](std::size_t board, const BoardLayout& layout) {
      draw_one_board(ui, layout, board);
    });
    column.cut_top(-ui.gap());
  });
}

}  // namespace mangala::view
