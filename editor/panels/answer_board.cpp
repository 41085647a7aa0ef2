#include "editor/panels/answer_board.hpp"

#include "draw/board_paths.hpp"
#include "editor/panels/board.hpp"
#include "mangala/notation.hpp"

namespace mangala::editor {

void draw_answer_board(Ui& ui, const std::string& id, view::BoardPicture picture, Side bottom,
                       float most_height) {
  ImGui::Dummy({room_left(), std::min(room_left() * 0.36F + ui.px(86), most_height)});
  view::Rect area = last_item_box();
  const view::Rect key = area.cut_bottom(ui.px(22));
  const Position position = picture.stones.position();
  const view::BoardLayout layout(area, {position.pits(), bottom, true, ui.px(12)});
  picture.bottom_name = msg("report.pupil");
  DrawListCanvas canvas = ui.canvas();
  view::draw_board(canvas, layout, picture, board_theme(), ui.language);
  ui.record(id, "board", to_string(position), area);
  if (!picture.mistaken_path.empty()) {
    view::draw_path_key(canvas, key, {ui.px(14)}, board_theme(), ui.say(msg("board.path.right")),
                        ui.say(msg("board.path.pupils")));
  }
}

}  // namespace mangala::editor
