#include "editor/panels/tournament/shell.hpp"

#include <imgui.h>

#include <utility>

#include "classroom/book/store.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "editor/panels/live/live_view.hpp"
#include "editor/panels/panels.hpp"
#include "editor/panels/tournament/tournament_view.hpp"

namespace mangala::editor {
namespace {

void show_refusal(View& view, const Refusal& refusal) {
  view.dialog = {[refusal](Context& context) {
    Ui& ui = context.ui;
    ui.signed_paragraph("dialog.text", Sign::Warning, refusal.why);
    if (ImGui::IsWindowAppearing()) {
      ui.ignore_second_click();
    }
    if (refusal.insist) {
      return draw_dialog_buttons(ui, refusal.insist_label, true, refusal.insist);
    }
    ui.gap(6);
    return !ui.button("dialog.close", {.lit = true}) && !was_tapped(ui, Key::Enter);
  }};
}

void follow_sheet(TournamentView& view, const TournamentSheet& sheet) {
  const tournament::State& state = sheet.state();
  CupPlace& place = view.place;
  if (place.file != sheet.file) {
    view.draft.reset();
    place = {.file = sheet.file,
             .page = state.players.size() < 2 ? CupPage::Players : CupPage::Boards};
  }
  const int rounds = state.rounds_paired();
  if (std::exchange(place.rounds_seen, rounds) != rounds) {
    place.round = rounds;
    place.has_new_boards = true;
  }
}

void ask_to_delete_cup(const OpenCup& cup) {
  confirm_loss(cup.context.view, "cup.delete",
               phrase("cup.delete.loss").with("title", describe_title(cup.state.format)),
               [&desk = cup.view.desk] { desk.remove(); });
}

void draw_cup_menu(const OpenCup& cup) {
  std::vector<Option> options;
  std::vector<void (*)(const OpenCup&)> deeds;
  const auto offer = [&](const std::string& name, void (*deed)(const OpenCup&)) {
    options.push_back({name, phrase("cup.more." + name)});
    deeds.push_back(deed);
  };
  offer("settings", ask_for_format);
  if (!cup.state.rounds.empty() && !cup.sheet->is_over) {
    offer("seat", ask_to_seat);
    offer("unpair", [](const OpenCup& open) { open.view.desk.record(tournament::Rearranged{}); });
    offer("end", [](const OpenCup& open) { open.view.desk.record(tournament::Ended{}); });
  }
  if (cup.room != nullptr) {
    offer("leave-room",
          [](const OpenCup& open) { stop_playing_tournament(open.context.workspace, *open.room); });
  } else {
    offer("delete", ask_to_delete_cup);
  }
  if (const auto chosen = cup.ui.choice("cup.more", phrase("book.more"), options)) {
    cup.ui.ignore_second_click();
    deeds[*chosen](cup);
  }
}

void draw_cup_tabs(const OpenCup& cup) {
  Ui& ui = cup.ui;
  CupPlace& place = cup.view.place;
  for (const CupPage page : cup_page_names.values()) {
    const std::string name = cup_page_names.of(page);
    if (place.is_projected && page > CupPage::Standings) {
      break;
    }
    if (ui.button("cup.tab." + name, msg("tournament." + name), {.lit = page == place.page})) {
      place.page = page;
      place.turned_at = time_now();
    }
    ui.beside();
  }
  if (ui.checkbox("cup.projector", phrase("cup.projector"), place.is_projected)) {
    place.page = std::min(place.page, CupPage::Standings);
    place.turned_at = time_now();
  }
  if (place.is_projected && !needs_dialog(cup.context) && was_tapped(ui, Key::Escape)) {
    place.is_projected = false;
  }
}

void draw_cup_header(const OpenCup& cup) {
  Ui& ui = cup.ui;
  if (!ImGui::BeginTable("bar", 3)) {
    return;
  }
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  ImGui::TableSetupColumn("tabs", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableSetupColumn("more", ImGuiTableColumnFlags_WidthFixed,
                          ui.button_width(phrase("book.more")) + ui.px(16));
  ImGui::TableSetupColumn(
      "close", ImGuiTableColumnFlags_WidthFixed,
      ui.button_width(phrase("cup.print")) + ui.button_width(phrase("dialog.close")) + spacing);
  ImGui::TableNextColumn();
  draw_cup_tabs(cup);
  ui.beside();
  ui.label("cup.heading", describe_title(cup.state.format), ui.fonts.title, palette::text, 0);
  ImGui::TableNextColumn();
  draw_cup_menu(cup);
  ImGui::TableNextColumn();
  if (ui.button("cup.print")) {
    ui.ignore_second_click();
    ask_to_print(cup);
  }
  ui.beside();
  if (ui.button("cup.close", phrase("dialog.close"))) {
    ui.ignore_second_click();
    cup.view.desk.close();
  }
  ImGui::EndTable();
}

/// Its height never changes, so that nothing moves under the pointer.
void draw_cup_status(const OpenCup& cup, view::Rect line) {
  Ui& ui = cup.ui;
  TournamentDesk& desk = cup.view.desk;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(10), ui.px(4)});
  const Panel panel("cup-status", line, ImGuiWindowFlags_NoScrollbar);
  ImGui::PopStyleVar();
  const auto is_asked = [&](const std::string& name, char key, bool is_possible) {
    const bool is_pressed =
        ui.button("cup." + name, phrase("edit." + name), {.enabled = is_possible});
    ImGui::SameLine();
    return is_possible && !desk.is_busy() &&
           (is_pressed || ui.free_keys().tap == KeyTap::control(key));
  };
  if (is_asked("undo", 'z', !cup.sheet->whole.events().empty())) {
    desk.undo();
  }
  if (is_asked("redo", 'y', cup.sheet->can_redo)) {
    desk.redo();
  }
  Message words = desk.is_busy() ? phrase("cup.working") : cup.sheet->last_change;
  if (cup.view.printing.pending() || desk.is_pairing()) {
    words = phrase(desk.is_pairing() ? "cup.pairing" : "cup.printing");
    if (ui.button("cup.stop", phrase("book.stop"))) {
      desk.stop_pairing();
      cup.view.printing.cancel();
    }
    ImGui::SameLine();
  }
  ImGui::Dummy({room_left(), ImGui::GetFrameHeight()});
  const bool is_troubled = !desk.ladder_trouble().empty();
  write_at(ui, last_item_box(), "cup.status", is_troubled ? desk.ladder_trouble() : words,
           is_troubled ? palette::warning : palette::soft);
}

void draw_open_cup(const OpenCup& cup, view::Rect area) {
  Ui& ui = cup.ui;
  {
    const Strip strip(ui, "cup-header", area, cup.view.header_height);
    draw_cup_header(cup);
  }
  if (cup.view.place.is_projected) {
    return draw_projector(cup, area);
  }
  draw_cup_status(cup, area.cut_bottom(ImGui::GetFrameHeight() + ui.px(8)));
  area.cut_bottom(ui.px(6));
  const CupPage page = cup.view.place.page;
  if (page == CupPage::Boards) {
    return draw_boards_page(cup, area);
  }
  if (page == CupPage::Players) {
    return draw_players_page(cup, area);
  }
  const Panel panel("cup-table", area);
  ui.paragraph("cup.stage", cup.sheet->stage, palette::text, &ui.fonts.bold);
  draw_text_table(ui, "cup." + cup_page_names.of(page),
                  page == CupPage::Standings ? cup.sheet->standings : cup.sheet->cross);
}

void draw_kept_cups(Context& context, TournamentView& view, view::Rect area) {
  Ui& ui = context.ui;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                      {std::max((area.width - ui.px(760)) / 2, ui.px(12)), ui.px(28)});
  const Panel panel("cup-list", area);
  ImGui::PopStyleVar();
  ui.paragraph("cup.about", phrase("cup.about"), palette::soft);
  if (ui.button("cup.new", {.lit = true, .enabled = !view.desk.is_busy()})) {
    ui.ignore_second_click();
    begin_draft(context);
  }
  ui.beside();
  if (ui.button("cup.open-file")) {
    context.request([&desk = view.desk](Workspace& workspace) {
      workspace.ask_for_file({.title = phrase("cup.open-file"),
                              .filter = phrase("pack.tournaments"),
                              .extensions = {".json"},
                              .then = [&desk](const std::filesystem::path& file) {
                                desk.open(file);
                              }});
    });
  }
  ui.gap(10);
  for (std::size_t index = 0; index < view.desk.kept().size(); ++index) {
    const KeptTournament& kept = view.desk.kept()[index];
    if (ui.card("cup.kept." + std::to_string(ordinal(index)), kept.title, kept.about)) {
      ui.ignore_second_click();
      view.desk.open(kept.file);
    }
  }
}

void draw_lobby_header(Context& context, TournamentView& view, view::Rect& area) {
  Ui& ui = context.ui;
  const Strip strip(ui, "cup-header", area, view.header_height);
  const Message leave = phrase(view.draft ? "dialog.cancel" : "dialog.close");
  ImGui::Dummy({room_left() - ui.button_width(leave) - ImGui::GetStyle().ItemSpacing.x,
                ImGui::GetFrameHeight()});
  Ui::write(last_item_box().inset(ui.px(6), 0),
            ui.say(phrase(view.draft ? "cup.new" : "pack.tournaments")), ui.fonts.title,
            palette::text);
  ImGui::SameLine();
  if (ui.button("cup.leave", leave)) {
    ui.ignore_second_click();
    context.view.shows_tournaments = view.draft.has_value();
    view.draft.reset();
    view.is_for_room = false;
  }
}

}  // namespace

std::shared_ptr<TournamentView> make_tournament_view(const Workspace& workspace) {
  return std::make_shared<TournamentView>(workspace.services());
}

bool update_tournaments(Workspace& workspace, View& view, double now) {
  TournamentView& own = *view.tournaments;
  const bool is_in_view = view.shows_tournaments && !view.shows_gradebook && !view.shows_live;
  follow_room(workspace, view);
  bool news = own.desk.update(now, is_in_view);
  if (const auto& shown = own.desk.shown()) {
    follow_sheet(own, **shown);
    const bool has_clock =
        own.place.is_projected || ((*shown)->state().closing_time() && !(*shown)->is_over);
    const std::int64_t second = time_now() / 1000;
    news = (is_in_view && has_clock && std::exchange(own.second_shown, second) != second) || news;
  } else {
    own.place = {};
  }
  if (view.dialog || workspace.prompt() != Prompt::None) {
    return news;
  }
  std::optional<Refusal> refusal = own.desk.take_refusal();
  try {
    if (const auto hand_over = refusal ? std::nullopt : own.printing.take()) {
      (*hand_over)(workspace);
      news = true;
    }
  } catch (const Error& error) {
    refusal = {message_of(error)};
  }
  if (refusal) {
    show_refusal(view, *refusal);
  }
  return news || refusal;
}

void draw_tournaments(Context& context, view::Rect area) {
  TournamentView& view = *context.view.tournaments;
  if (const auto& shown = view.desk.shown(); shown && !view.draft) {
    return draw_open_cup({context, context.ui, view, *shown, (*shown)->state(),
                          room_of(context.view, (*shown)->file)},
                         area);
  }
  draw_lobby_header(context, view, area);
  if (view.draft) {
    draw_draft(context, *view.draft, area);
  } else {
    draw_kept_cups(context, view, area);
  }
}

}  // namespace mangala::editor
