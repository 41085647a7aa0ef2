#include <imgui.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "editor/panels/clipboard.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "editor/panels/list_preview.hpp"
#include "editor/panels/live/live_view.hpp"
#include "editor/panels/panels.hpp"
#include "editor/panels/tournament/tournament_view.hpp"

namespace mangala::editor {
namespace {

using tournament::Entrant;

void enter_players(TournamentView& view, const std::vector<Entrant>& entrants) {
  if (!view.draft) {
    return view.desk.enter(entrants);
  }
  try {
    std::vector<Entrant>& all = view.draft->entrants;
    // A trial, which refuses what an open tournament would.
    tournament::Tournament({"", view.draft->format, all}).record(tournament::Entered{entrants}, 0);
    all.insert(all.end(), entrants.begin(), entrants.end());
  } catch (const Error& error) {
    view.desk.refuse(message_of(error));
  }
}

bool is_entered(const TournamentView& view, const Entrant& entrant) {
  if (view.draft) {
    return std::any_of(view.draft->entrants.begin(), view.draft->entrants.end(),
                       [&](const Entrant& each) { return each.pupil == entrant.pupil; });
  }
  const auto& shown = view.desk.shown();
  return shown && entrant.pupil && (*shown)->state().player_who_is(*entrant.pupil);
}

void ask_who_plays(View& window, const Squad& squad) {
  TournamentView& view = *window.tournaments;
  std::vector<std::pair<Entrant, bool>> pupils;
  for (const Entrant& entrant : squad.entrants) {
    if (!is_entered(view, entrant)) {
      pupils.emplace_back(entrant, true);
    }
  }
  window.dialog = {[&view, name = squad.name, pupils](Context& context) mutable {
    Ui& ui = context.ui;
    ui.paragraph("dialog.title",
                 phrase(pupils.empty() ? "cup.all-entered" : "cup.who-plays").with("name", name),
                 palette::text, &ui.fonts.title);
    bool all =
        std::all_of(pupils.begin(), pupils.end(), [](const auto& each) { return each.second; });
    const bool sets_all =
        pupils.size() > 1 && ui.checkbox("cup.everybody", phrase("cup.everybody"), all);
    std::vector<Entrant> chosen;
    ImGui::BeginChild("pupils",
                      {0, ui.px(std::min(32 * static_cast<float>(pupils.size()) + 8, 340.F))});
    for (std::size_t index = 0; index < pupils.size(); ++index) {
      auto& [entrant, plays] = pupils[index];
      plays = sets_all ? all : plays;
      ui.checkbox("cup.pupil." + std::to_string(ordinal(index)), entrant.person.label(), plays);
      if (plays) {
        chosen.push_back(entrant);
      }
    }
    ImGui::EndChild();
    return draw_dialog_buttons(ui, phrase("cup.add"), !chosen.empty(),
                               [&] { enter_players(view, chosen); });
  }};
}

ListRequest players_request(TournamentView& view, std::string pasted = {}) {
  return {.pasted = std::move(pasted),
          .use = ListUse::Players,
          .then = [&view](const std::vector<ListedClass>& classes) {
            std::vector<Entrant> entrants;
            for (const ListedClass& each : classes) {
              for (const Pupil& pupil : each.pupils) {
                entrants.push_back({pupil, each.name});
              }
            }
            enter_players(view, entrants);
          }};
}

void draw_typed_entry(Ui& ui, TournamentView& view) {
  const bool is_confirmed =
      (ui.is_typing_in("cup.name") || ui.is_typing_in("cup.club")) && was_tapped(ui, Key::Enter);
  if (is_confirmed) {
    // Before the field is drawn, or a quick typist would lose the next name's first letters.
    ui.focus("cup.name");
  }
  const float room =
      std::min(room_left() - ui.button_width(phrase("cup.add")) - ui.px(24), ui.px(480));
  ui.text("cup.name", view.typed_name, {.placeholder = phrase("cup.name"), .width = room * 0.62F});
  ImGui::SameLine();
  ui.text("cup.club", view.typed_club,
          {.placeholder = msg("tournament.column.club"), .width = room * 0.38F});
  ui.beside();
  const bool has_name = !trimmed(view.typed_name).empty();
  if (ui.button("cup.add", {.enabled = has_name}) || (has_name && is_confirmed)) {
    enter_players(view, {{Pupil::tidied(std::exchange(view.typed_name, {}), ""), view.typed_club}});
    if (!is_confirmed) {
      ui.focus("cup.name");
    }
  }
}

void ask_to_amend(const OpenCup& cup, const tournament::Player& player) {
  cup.ui.focus("dialog.name");
  cup.context.view.dialog = {[&desk = cup.view.desk, id = player.id,
                              entrant = player.entrant](Context& context) mutable {
    Ui& ui = context.ui;
    ui.caption(phrase("cup.name"));
    ui.text("dialog.name", entrant.person.name);
    ui.caption(phrase("cup.number"));
    ui.text("dialog.number", entrant.person.number);
    ui.caption(msg("tournament.column.club"));
    ui.text("dialog.club", entrant.club);
    return draw_dialog_buttons(ui, phrase("cup.save"), !trimmed(entrant.person.name).empty(), [&] {
      desk.record(tournament::Amended{id, entrant});
    });
  }};
}

void draw_player_row(const OpenCup& cup, const tournament::Player& player, view::Rect line) {
  Ui& ui = cup.ui;
  const std::string id = "cup.player." + std::to_string(static_cast<int>(player.id));
  const auto slot = [&](const char* label) {
    return line.cut_right(ui.button_width(phrase(label)) + ui.px(16));
  };
  if (button_at(ui, slot("cup.amend"), id + ".amend", phrase("cup.amend"))) {
    ui.ignore_second_click();
    ask_to_amend(cup, player);
  }
  const bool is_out = player.has_withdrawn;
  if (button_at(ui, slot("cup.withdraw"), id + ".withdraw",
                phrase(is_out ? "cup.return" : "cup.withdraw"))) {
    ui.ignore_second_click();
    cup.view.desk.record(is_out ? tournament::Change(tournament::Returned{player.id})
                                : tournament::Withdrew{player.id});
  }
  const view::Rect box = slot("cup.absent");
  if (!is_out && cup.state.format.system != tournament::System::KnockOut &&
      button_at(ui, box, id + ".absent", phrase("cup.absent"), player.is_excused)) {
    ui.ignore_second_click();
    cup.view.desk.record(tournament::Excused{player.id, !player.is_excused});
  }
  if (cup.room != nullptr) {
    draw_players_device(cup, player.id, id + ".device", line.cut_right(line.width * 0.36F));
  }
  const Message name = describe_player(cup.state, player.id);
  write_at(ui, line.cut_left(line.width * 0.7F), id,
           is_out ? msg("tournament.withdrawn").with("player", name) : name,
           is_out ? palette::soft : palette::text);
  write_at(ui, line, id + ".club", Message::literal(player.entrant.club), palette::soft);
}

}  // namespace

void draw_ways_to_enter(Context& context) {
  Ui& ui = context.ui;
  TournamentView& view = *context.view.tournaments;
  const auto& shown = view.desk.shown();
  const bool is_own_book =
      !shown || (*shown)->state().format.book.value_or(view.desk.book()) == view.desk.book();
  if (ui.button("cup.list-file")) {
    ui.ignore_second_click();
    ask_for_list(context, players_request(view));
  }
  ui.beside();
  if (ui.button("cup.paste-list")) {
    ui.ignore_second_click();
    preview_list(context.workspace, context.view, players_request(view, clipboard()));
  }
  for (std::size_t index = 0; is_own_book && index < view.desk.squads().size(); ++index) {
    const Squad& squad = view.desk.squads()[index];
    ui.beside();
    if (!squad.entrants.empty() && ui.button("cup.class." + std::to_string(ordinal(index)),
                                             phrase("cup.class").with("name", squad.name))) {
      ui.ignore_second_click();
      ask_who_plays(context.view, squad);
    }
  }
  const std::optional<RunningClass>& room = context.view.live->running;
  if (const std::vector<Entrant> joined = entrants_in_room(context.view);
      room && is_own_book && !joined.empty()) {
    ui.beside();
    if (ui.button("cup.from-room", phrase("cup.from-room").with("n", std::ssize(joined)))) {
      ui.ignore_second_click();
      ask_who_plays(context.view, {room->room().class_name, joined});
    }
  }
  draw_typed_entry(ui, view);
}

void draw_players_page(const OpenCup& cup, view::Rect area) {
  {
    const Strip strip(cup.ui, "cup-entry", area, cup.view.toolbar_height);
    draw_ways_to_enter(cup.context);
  }
  const Panel panel("cup-players", area);
  draw_rows(cup.ui, cup.state.players.size(), [&](std::size_t row, view::Rect line) {
    draw_player_row(cup, cup.state.players[row], line);
  });
}

}  // namespace mangala::editor
