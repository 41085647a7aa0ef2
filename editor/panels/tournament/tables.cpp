#include <imgui.h>

#include <algorithm>

#include "editor/panels/tournament/tournament_view.hpp"
#include "editor/ui/grid.hpp"

namespace mangala::editor {

void draw_text_table(Ui& ui, const std::string& id, const tournament::TextTable& table) {
  using view::Rect;
  constexpr std::size_t fixed = 2;
  if (!table.legend.empty()) {
    ui.paragraph(id + ".legend", table.legend, palette::soft, &ui.fonts.small);
  }
  float widest = ui.px(76);
  for (std::size_t column = fixed; column < table.columns.size(); ++column) {
    widest =
        std::max(widest, Ui::width_of(ui.say(table.columns[column].heading), ui.fonts.small_bold) +
                             ui.px(16));
  }
  const auto columns = static_cast<float>(table.columns.size() - fixed);
  const float names =
      std::clamp(room_left() - widest * columns - ui.px(20), ui.px(280), ui.px(440));
  const Grid grid(ui, id.c_str(),
                  {.rows = table.rows.size(),
                   .columns = table.columns.size() - fixed,
                   .names_width = names,
                   .headings_height = ui.px(30),
                   .row_height = ui.px(28),
                   .column_width = widest});
  const auto write_pair = [&](Rect box, const Message& number, const Message& name,
                              const Face& face) {
    write_centred(box.cut_left(ui.px(52)), ui.say(number), face, palette::soft);
    Ui::write(box, ui.say(name), face, palette::text);
  };
  const auto stripe = [&](std::size_t row, Rect box) {
    if (row % 2 == 0) {
      ui.canvas().fill_box(box, 0, palette::window);
    }
  };
  write_pair(grid.corner(), table.columns[0].heading, table.columns[1].heading,
             ui.fonts.small_bold);
  grid.headings([&](std::size_t column, Rect box) {
    write_centred(box, ui.say(table.columns[fixed + column].heading), ui.fonts.small_bold,
                  palette::text);
  });
  grid.names([&](std::size_t row, Rect box) {
    stripe(row, box);
    write_pair(box, table.rows[row][0].words, table.rows[row][1].words, ui.fonts.body);
    std::vector<Message> all;
    for (const tournament::TextTable::Cell& cell : table.rows[row]) {
      all.push_back(cell.words);
    }
    ui.record(id + "." + std::to_string(ordinal(row)), "label", ui.say(Message::joined(all, " | ")),
              box);
  });
  grid.rows(stripe);
  grid.cells([&](std::size_t row, std::size_t column, Rect box) {
    write_centred(box, ui.say(table.rows[row][fixed + column].words), ui.fonts.body, palette::text);
  });
}

void draw_rows(Ui& ui, std::size_t count,
               const std::function<void(std::size_t, view::Rect)>& draw) {
  const float height = ImGui::GetFrameHeight() + ui.px(8);
  const ImVec2 top = ImGui::GetCursorScreenPos();
  const float width = room_left();
  for (std::size_t row = 0; row < count; ++row) {
    const view::Rect line{top.x, top.y + height * static_cast<float>(row), width, height};
    if (ImGui::IsRectVisible({line.x, line.y}, {line.right(), line.bottom()})) {
      if (row % 2 == 0) {
        ui.canvas().fill_box(line, ui.px(4), palette::window);
      }
      draw(row, line.inset(ui.px(8), ui.px(4)));
    }
  }
  ImGui::SetCursorScreenPos(top);
  ImGui::Dummy({width, height * static_cast<float>(count)});
}

bool button_at(Ui& ui, view::Rect box, const std::string& id, const Message& label, bool is_lit) {
  ImGui::SetCursorScreenPos({box.x, box.y});
  return ui.button(id, label, {.lit = is_lit, .width = box.width - ui.px(4)});
}

void write_at(Ui& ui, view::Rect box, const std::string& id, const Message& words,
              view::Color color) {
  box.cut_right(ui.px(8));
  Ui::write(box, ui.say(words), ui.fonts.body, color);
  ui.record(id, "label", ui.say(words), box);
}

}  // namespace mangala::editor
