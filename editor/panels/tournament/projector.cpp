#include <imgui.h>

#include <algorithm>
#include <numeric>

#include "classroom/book/store.hpp"
#include "editor/panels/tournament/tournament_view.hpp"

namespace mangala::editor {
namespace {

constexpr std::int64_t projected_page_milliseconds = 12'000;

/// The headings, and then the rows.
using WordRows = std::vector<std::vector<std::string>>;

WordRows words_of(const Ui& ui, const tournament::TextTable& table, std::size_t columns) {
  WordRows rows(table.rows.size() + 1);
  for (std::size_t column = 0; column < columns; ++column) {
    rows[0].push_back(ui.say(table.columns[column].heading));
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      rows[row + 1].push_back(ui.say(table.rows[row][column].words));
    }
  }
  return rows;
}

/// How a table fills the screen in one size of letters: in blocks that stand side by side.
struct Projection {
  Projection(const WordRows& rows, const Face& letters, view::Rect area)
      : face(letters), line(std::round(face.em * 1.5F)), widths(rows[0].size()) {
    for (const auto& row : rows) {
      for (std::size_t column = 0; column < row.size(); ++column) {
        const float wanted =
            std::min(Ui::width_of(row[column], face), 16 * face.em) + 1.2F * face.em;
        widths[column] = std::max(widths[column], wanted);
      }
    }
    width = std::accumulate(widths.begin(), widths.end(), 0.F);
    lines = static_cast<std::size_t>(std::max(area.height / line - 1, 1.F));
    const std::size_t needed = std::max<std::size_t>((rows.size() + lines - 2) / lines, 1);
    blocks = std::clamp<std::size_t>(static_cast<std::size_t>(area.width / width), 1, needed);
    pages = (needed + blocks - 1) / blocks;
  }

  void draw_row(const std::vector<std::string>& row, view::Rect box, view::Color color) const {
    const float stretch = box.width / width;
    for (std::size_t column = 0; column < row.size(); ++column) {
      Ui::write(box.cut_left(widths[column] * stretch).inset(face.em * 0.3F, 0), row[column], face,
                color);
    }
  }

  Face face;
  float line;
  std::vector<float> widths;
  float width = 0;
  std::size_t lines = 1;
  std::size_t blocks = 1;
  std::size_t pages = 1;
};

Projection largest_projection(const Ui& ui, const WordRows& rows, view::Rect area) {
  for (const float size : {34.F, 24.F}) {
    Projection tried(rows, ui.fonts.nearest({size * ui.scale}), area);
    if (tried.pages == 1 && tried.width <= area.width) {
      return tried;
    }
  }
  return {rows, ui.fonts.nearest({19 * ui.scale}), area};
}

}  // namespace

Message describe_wait(const TournamentSheet& sheet) {
  const std::int64_t left = (sheet.state().closing_time().value_or(0) - time_now() + 999) / 1000;
  if (left <= 0 || sheet.state().has_ended) {
    return sheet.progress;
  }
  return phrase("cup.time-left")
      .with("minutes", left / 60)
      .with("seconds", std::to_string(100 + left % 60).substr(1));
}

void draw_projector(const OpenCup& cup, view::Rect area) {
  Ui& ui = cup.ui;
  const Panel panel("cup-projector", area, ImGuiWindowFlags_NoScrollbar);
  area = area.inset(ui.px(16), ui.px(8));
  const bool shows_boards = cup.view.place.page == CupPage::Boards;
  const tournament::TextTable& table = shows_boards ? cup.sheet->pairings : cup.sheet->standings;
  const std::size_t left_out = shows_boards ? 0 : cup.state.format.tie_break_order().size();
  const WordRows rows = words_of(ui, table, table.columns.size() - left_out);

  view::Rect head = area.cut_top(ui.px(56));
  const Projection shape = largest_projection(ui, rows, area);
  const auto page = static_cast<std::size_t>((time_now() - cup.view.place.turned_at) /
                                             projected_page_milliseconds) %
                    shape.pages;
  const Message aside = Message::joined(
      {cup.state.closing_time() && !cup.sheet->is_over ? describe_wait(*cup.sheet) : Message(),
       shape.pages > 1
           ? Message::literal(std::to_string(page + 1) + " / " + std::to_string(shape.pages))
           : Message()},
      " · ");
  const Face& large = ui.fonts.nearest({34 * ui.scale, true});
  Ui::write(head.cut_right(std::min(Ui::width_of(ui.say(aside), large) + 1, head.width * 0.7F)),
            ui.say(aside), large, palette::good);
  const std::string title =
      ui.say(Message::joined({table.title, shows_boards ? Message() : cup.sheet->stage}, " · "));
  Ui::write(head, title, large, palette::text);
  ui.record("cup.projected", "label", title, head);

  const float block_width = area.width / static_cast<float>(shape.blocks);
  std::size_t next = 1 + page * shape.blocks * shape.lines;
  for (std::size_t block = 0; block < shape.blocks && next < rows.size(); ++block) {
    view::Rect room = area.cut_left(block_width).inset(ui.px(6), 0);
    shape.draw_row(rows[0], room.cut_top(shape.line), palette::soft);
    for (std::size_t line = 0; line < shape.lines && next < rows.size(); ++line) {
      const view::Rect box = room.cut_top(shape.line);
      if (line % 2 == 0) {
        ui.canvas().fill_box(box, ui.px(4), palette::field);
      }
      shape.draw_row(rows[next++], box, palette::text);
    }
  }
}

}  // namespace mangala::editor
