#include <algorithm>

#include "editor/panels/live/live_view.hpp"
#include "editor/panels/live/match_study.hpp"
#include "editor/panels/tournament/shell.hpp"
#include "editor/panels/tournament/tournament_view.hpp"
#include "rules/position.hpp"
#include "screens/live_game_words.hpp"

namespace mangala::editor {
namespace {

int count_free(const RunningClass& running) {
  const std::vector<live::PupilView>& pupils = running.room().pupils;
  return static_cast<int>(std::count_if(pupils.begin(), pupils.end(), [&](const auto& each) {
    return running.room().is_idle(each);
  }));
}

void draw_ways_to_pair(Context& context, RunningClass& running) {
  Ui& ui = context.ui;
  const auto pressed = [&ui](const char* id, bool is_possible) {
    const bool is_pressed = ui.button(id, {.enabled = is_possible});
    if (is_pressed) {
      ui.ignore_second_click();
    }
    ui.beside();
    return is_pressed;
  };
  const int free = count_free(running);
  const std::optional<live::VoteView>& vote = running.games().vote;
  const bool is_voting = vote && !vote->table->is_over();
  if (pressed("live.games.everybody", free > 1 && !is_voting)) {
    running.hosted.tell(live::PairEverybody());
  }
  if (pressed("live.games.two", free > 1 && !is_voting)) {
    ask_for_two(context, running);
  }
  if (pressed("live.games.vote", !is_voting)) {
    ask_for_vote(context, running);
  }
  if (running.hosted.tournament_file().empty() && pressed("live.games.tournament", true)) {
    begin_tournament_in_room(context);
  }
  ui.label("live.games.free", phrase("live.games.free").with("count", free), ui.fonts.body,
           palette::soft);
}

/// Those being played come first, but no row moves while the pointer is among them.
std::vector<const live::MatchView*> matches_in_rows(RunningClass& running) {
  std::vector<const live::MatchView*> rows;
  for (const live::MatchView& match : running.games().matches) {
    rows.push_back(&match);
  }
  const auto place = [&](const live::MatchView* match) {
    const auto listed = std::find(running.listed.begin(), running.listed.end(), match->table->id);
    return listed != running.listed.end() ? listed - running.listed.begin()
                                          : std::ssize(running.listed);
  };
  const bool is_pointed_at = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
  std::stable_sort(rows.begin(), rows.end(), [&](const auto* one, const auto* other) {
    if (is_pointed_at) {
      return place(one) < place(other);
    }
    const auto rank = [](const live::Table& table) {
      return std::pair(table.is_over(), table.is_over() ? -table.began : table.began);
    };
    return rank(*one->table) < rank(*other->table);
  });
  running.listed.clear();
  for (const live::MatchView* const match : rows) {
    running.listed.push_back(match->table->id);
  }
  return rows;
}

void draw_match_row(Context& context, RunningClass& running, const live::MatchView& match,
                    const std::string& id, view::Rect line) {
  Ui& ui = context.ui;
  const live::Table& table = *match.table;
  const auto slot = [&](const char* label) {
    return line.cut_right(ui.button_width(phrase(label)) + ui.px(16));
  };
  // A press must not pass to another match.
  ImGui::PushID(std::to_string(table.id).c_str());
  const view::Rect last = slot("tab.analyse");
  if (!table.is_over() && button_at(ui, last, id + ".end", phrase("live.games.end"))) {
    ui.ignore_second_click();
    ask_for_ruling(context, match);
  } else if (table.is_over() && button_at(ui, last, id + ".analyse", phrase("tab.analyse"))) {
    analyse_match(context, {table.players[0].pupil.label(), table.players[1].pupil.label()},
                  [played = table.match] { return played; });
  }
  if (const view::Rect box = slot("live.tab.watch");
      running.has_games_open() && button_at(ui, box, id + ".watch", phrase("live.tab.watch"))) {
    ui.ignore_second_click();
    running.watched = table.id;
    running.page = LivePage::Watch;
  }
  ImGui::PopID();
  write_at(ui, line.cut_left(line.width * 0.45F), id, describe_opponents(table),
           table.is_over() ? palette::soft : palette::text);
  write_at(ui, line, id + ".state", describe_table(table), palette::soft);
}

Message describe_outcome(const live::Table& table) {
  const std::optional<tournament::Result> result = live::result_of(table);
  if (!result) {
    return phrase("live.table.called-off");
  }
  const std::optional<Side> winner = result->winner();
  return Message::joined(
      {describe_result(*result),
       winner ? phrase("live.table.won")
                    .with("name", table.players.at(index_of(*winner)).pupil.label())
              : Message(),
       table.ruling != live::Ruling::None ? phrase("live.table.ruled") : Message()},
      " · ");
}

}  // namespace

Message describe_opponents(const live::Table& table) {
  return Message::joined({table.players[0].pupil.label(), table.players[1].pupil.label()}, " – ");
}

Message describe_table(const live::Table& table) {
  if (table.is_over()) {
    return describe_outcome(table);
  }
  std::vector<Message> parts;
  for (const live::Player& player : table.players) {
    if (!player.is_here) {
      parts.push_back(phrase("live.table.away").with("name", player.pupil.label()));
    }
  }
  if (table.is_halted) {
    parts.push_back(phrase("live.is-paused"));
  }
  if (table.match.settings().games > 1) {
    parts.push_back(
        phrase("live.table.game")
            .with("n", table.game() + 1)
            .with("score", describe_both_points({table.match.half_points(Side::South),
                                                 table.match.half_points(Side::North)})));
  }
  parts.push_back(phrase("live.table.move").with("n", table.ply() + 1));
  return Message::joined(parts, " · ");
}

void set_access(RunningClass& running, live::Access access) {
  live::GameSetting setting = running.games().setting;
  setting.access = access;
  running.hosted.tell(live::SetGames{setting});
}

void draw_games_bar(Context& context, RunningClass& running, view::Rect& area) {
  Ui& ui = context.ui;
  const live::GameSetting& setting = running.games().setting;
  const Strip strip(ui, "live-games", area, context.view.live->ways_height);
  for (const live::Access access :
       {live::Access::Open, live::Access::Paired, live::Access::Closed}) {
    const std::string id = "live.access." + live::access_names.of(access);
    if (ui.button(id, {.lit = setting.access == access})) {
      set_access(running, access);
    }
    ui.tooltip(phrase(id + ".help"));
    ui.beside();
  }
  // A lesson's pause halts games too.
  if (live::Setting lesson = running.room().setting;
      lesson.is_paused && ui.button("live.go-on", {.lit = true})) {
    lesson.is_paused = false;
    running.hosted.tell(live::SetTo{lesson});
  }
  ui.beside();
  if (ui.button("live.games.terms")) {
    ui.ignore_second_click();
    ask_for_terms(context, running);
  }
  ui.beside();
  ui.label("live.terms", view::describe_terms(setting.terms), ui.fonts.body, palette::soft, 0);
}

void draw_games_page(Context& context, RunningClass& running, view::Rect area) {
  Ui& ui = context.ui;
  draw_games_bar(context, running, area);
  {
    const Strip strip(ui, "live-pairing", area, context.view.live->pairing_height);
    draw_ways_to_pair(context, running);
  }
  const Panel panel("live-matches", area);
  const std::vector<const live::MatchView*> rows = matches_in_rows(running);
  if (rows.empty()) {
    ui.paragraph(
        "live.games.none",
        phrase("live.access." + live::access_names.of(running.games().setting.access) + ".help"),
        palette::soft);
  }
  draw_rows(ui, rows.size(), [&](std::size_t row, view::Rect line) {
    draw_match_row(context, running, *rows[row], "live.match." + std::to_string(ordinal(row)),
                   line);
  });
}

}  // namespace mangala::editor
