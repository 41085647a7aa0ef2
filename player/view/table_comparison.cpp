#include "view/layout.hpp"
#include "view/table.hpp"

namespace mangala::view {

void Table::draw_comparison(Ui& ui, Rect area) {
  const std::size_t count = view_.boards.size();
  const std::size_t across = ui.narrow() || area.width < ui.px(600) ? 1 : (count == 4 ? 2 : count);
  const float width = (area.width + ui.gap()) / static_cast<float>(across) - ui.gap() - ui.px(8);
  const float inner_width = width - 2 * ui.px(10);
  const float title_height = ui.line_height(TextKind::Bold) + ui.px(14);
  const float text_width = inner_width - 2 * ui.px(6);

  float caption_height = 3 * ui.line_height(TextKind::Small);
  float board_height = 0;
  for (std::size_t board = 0; board < count; ++board) {
    const Message& caption = view_.boards[board].caption;
    caption_height = std::max(caption_height, ui.text_height(caption, TextKind::Small, text_width));
    const BoardLayout widest({0, 0, inner_width, area.height * 0.6F}, board_shape(ui, board, true));
    board_height = std::max(board_height, widest.bounds().height);
  }
  const float height = title_height + board_height + caption_height + ui.px(18);

  ui.scroll("boards", area.inset(ui.px(4), 0), [&](Rect& column) {
    column.cut_top(across == count ? std::max(0.F, (area.height - height) / 2 - ui.gap()) : 0);
    grid(ui, column, count, width - 1, height, [&](std::size_t board, Rect cell) {
      const std::string id = "variant." + std::to_string(board + 1);
      ui.card(cell);
      cell = cell.inset(ui.px(10), 0);
      ui.line(cell.cut_top(title_height).inset(ui.px(6), 0),
              {id, view_.boards[board].name, TextKind::Bold});
      draw_one_board(ui, BoardLayout(cell.cut_top(board_height), board_shape(ui, board, true)),
                     board);
      cell = cell.inset(ui.px(6));
      if (!telling()) {
        ui.paragraph(cell, {id + ".caption", view_.boards[board].caption, TextKind::Small});
      }
    });
  });
}

}  // namespace mangala::view
