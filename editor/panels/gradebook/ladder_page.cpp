#include <imgui.h>

#include "classroom/book/store.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "editor/panels/tournament/tournament_view.hpp"

namespace mangala::editor {

struct LadderPageView {
  int revision = 0;
  std::optional<tournament::TextTable> table;
  std::vector<CasualGame> games;
  std::array<std::optional<PupilKey>, 2> players;
};

namespace {

constexpr std::size_t most_casual_games_shown = 30;

void read_ladder(const OpenClass& open) {
  const std::shared_ptr<LadderPageView>& page = open.view.ladder;
  if (page->revision == open.desk.revision() || !open.desk.is_current()) {
    return;
  }
  page->revision = open.desk.revision();
  open.desk.derive([page, record = open.record](Gradebook& book, const TermOptions&) -> Afterwards {
    return [page, table = tournament::ladder_table(record->name, book.ladder(record->key)),
            games = book.casual_games(record->key)] {
      page->table = table;
      page->games = games;
    };
  });
}

Message ladder_name(const OpenClass& open, std::optional<PupilKey> key, const char* otherwise) {
  const auto place = key ? open.pupil(*key) : std::nullopt;
  return place ? open.record->pupils[*place].pupil.label() : phrase(otherwise);
}

void draw_casual_entry(const OpenClass& open, LadderPageView& page) {
  Ui& ui = open.ui;
  ui.heading(phrase("ladder.add"));
  const std::vector<Option> options = pupil_options(*open.record);
  for (const Side side : {Side::South, Side::North}) {
    std::optional<PupilKey>& player = page.players.at(side == Side::South ? 0 : 1);
    if (const auto chosen = ui.choice("ladder." + tournament::seat_names.of(side),
                                      ladder_name(open, player, "cup.choose"), options)) {
      player = open.record->pupils[*chosen].key;
    }
  }
  const std::optional<PupilKey> first = page.players[0];
  const std::optional<PupilKey> second = page.players[1];
  for (const int halves : {2, 1, 0}) {
    const std::string id = "ladder.score." + std::to_string(halves);
    if (ui.button(id, {.enabled = first && second && first != second}) && first && second) {
      open.desk.change([game = RatedGame{*first, *second, halves, time_now()}](Gradebook& book) {
        book.add_casual_game(game);
      });
      page.players = {};
    }
    if (halves > 0) {
      ui.beside();
    }
  }
}

void draw_casual_games(const OpenClass& open, const std::vector<CasualGame>& games) {
  Ui& ui = open.ui;
  ui.gap(8);
  draw_rows(
      ui, std::min(games.size(), most_casual_games_shown), [&](std::size_t row, view::Rect line) {
        const CasualGame& casual = games[games.size() - 1 - row];
        const std::string id = "ladder.game." + std::to_string(ordinal(row));
        if (button_at(ui, line.cut_right(ui.px(80)), id + ".remove", phrase("remove"))) {
          ui.ignore_second_click();
          open.desk.change([key = casual.key](Gradebook& book) { book.delete_casual_game(key); });
        }
        write_at(ui, line, id,
                 Message::joined(
                     {ladder_name(open, casual.game.first, "ladder.other"),
                      describe_both_points({casual.game.half_points, 2 - casual.game.half_points}),
                      ladder_name(open, casual.game.second, "ladder.other")}));
      });
}

}  // namespace

void draw_ladder_page(const OpenClass& open, view::Rect area) {
  Ui& ui = open.ui;
  if (!open.view.ladder) {
    open.view.ladder = std::make_shared<LadderPageView>();
  }
  read_ladder(open);
  LadderPageView& page = *open.view.ladder;
  {
    const Panel panel("ladder-games", area.cut_right(std::round(area.width * 0.38F)));
    draw_casual_entry(open, page);
    draw_casual_games(open, page.games);
  }
  area.cut_right(ui.px(6));
  const Panel panel("ladder", area);
  ui.paragraph("ladder.about", phrase("ladder.about"), palette::soft, &ui.fonts.small);
  if (page.table) {
    draw_text_table(ui, "ladder.rung", *page.table);
  }
}

}  // namespace mangala::editor
