#include <imgui.h>

#include <algorithm>
#include <random>

#include "base/letters.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "editor/panels/live/terms_form.hpp"
#include "editor/panels/tournament/tournament_view.hpp"

namespace mangala::editor {
namespace {

using tournament::Format;
using tournament::System;
using tournament::TieBreak;

constexpr std::chrono::minutes usual_arena(30);

bool pairs_by_score(System system) {
  return system == System::Swiss || system == System::Arena;
}

void draw_system_choice(Ui& ui, Format& format, std::size_t players) {
  for (const System system : tournament::system_names.values()) {
    if (system != System::Swiss) {
      ui.beside();
    }
    if (ui.button("cup.system." + tournament::system_names.of(system), describe(system),
                  {.lit = system == format.system}) &&
        system != format.system) {
      format.system = system;
      format.rounds =
          system == System::Swiss ? std::optional(usual_swiss_rounds(players)) : std::nullopt;
      format.length = system == System::Arena ? std::optional(usual_arena) : std::nullopt;
      format.keeps_clubs_apart = format.keeps_clubs_apart && pairs_by_score(system);
      format.tie_breaks.reset();
    }
  }
  ui.paragraph("cup.system", phrase("cup.system." + tournament::system_names.of(format.system)),
               palette::soft, &ui.fonts.small);
}

void draw_match_choice(Ui& ui, Format& format) {
  draw_games_choice(ui, format.games);
  ui.beside();
  bool by_games = format.scoring == tournament::Scoring::Games;
  ImGui::BeginDisabled(format.games == 1);
  ui.checkbox("cup.by-games", phrase("cup.by-games"), by_games);
  ImGui::EndDisabled();
  format.scoring =
      by_games && format.games > 1 ? tournament::Scoring::Games : tournament::Scoring::Match;
}

void draw_tie_breaks(Ui& ui, Format& format) {
  std::vector<TieBreak> order = format.tie_break_order();
  ui.caption(phrase("cup.tie-breaks"));
  const std::vector<TieBreak> before = order;
  draw_rows(ui, before.size(), [&](std::size_t row, view::Rect line) {
    const std::string id = "cup.tie-break." + tournament::tie_break_names.of(before[row]);
    if (button_at(ui, line.cut_right(ui.px(80)), id + ".remove", phrase("remove"))) {
      ui.ignore_second_click();
      std::erase(order, before[row]);
    } else if (row > 0 && button_at(ui, line.cut_right(ui.px(80)), id + ".up", phrase("cup.up"))) {
      ui.ignore_second_click();
      std::swap(order[row], order[row - 1]);
    }
    write_at(
        ui, line, id,
        Message::joined({Message::literal(std::to_string(row + 1)), describe(before[row])}, ". "));
  });
  std::vector<TieBreak> unused;
  std::vector<Option> options;
  for (const TieBreak which : tournament::tie_break_names.values()) {
    if (std::count(order.begin(), order.end(), which) == 0) {
      unused.push_back(which);
      options.push_back({tournament::tie_break_names.of(which), describe(which)});
    }
  }
  if (const auto chosen =
          options.empty() ? std::nullopt
                          : ui.choice("cup.add-tie-break", phrase("cup.add-tie-break"), options)) {
    order.push_back(unused[*chosen]);
  }
  if (order != before) {
    format.tie_breaks = order;
  }
}

void draw_rare_settings(Context& context, Format& format, bool has_begun) {
  Ui& ui = context.ui;
  if (!has_begun) {
    draw_rules_choice(context, format.rules);
    if (bool by_list = format.seeding == tournament::Seeding::List;
        ui.checkbox("cup.by-list", phrase("cup.by-list"), by_list)) {
      format.seeding = by_list ? tournament::Seeding::List : tournament::Seeding::Lot;
    }
  }
  draw_clock_choices(ui, format.clock, format.move_limit);
  if (pairs_by_score(format.system)) {
    ui.checkbox("cup.apart", phrase("cup.apart"), format.keeps_clubs_apart);
  }
  ui.checkbox("cup.rated", phrase("cup.rated"), format.is_rated);
  if (format.system != System::KnockOut) {
    draw_tie_breaks(ui, format);
  }
}

/// It offers only what may still change. Returns whether the rounds were set.
bool draw_format_form(Context& context, Format& format, std::size_t players, int rounds_paired) {
  Ui& ui = context.ui;
  ui.caption(phrase("cup.title"));
  ui.text("cup.title", format.title, {.placeholder = phrase("cup.title.example")});
  if (rounds_paired == 0) {
    ui.gap(4);
    draw_system_choice(ui, format, players);
  }
  bool sets_rounds = false;
  if (format.rounds) {
    ui.caption(phrase("cup.rounds"));
    const int most =
        format.system == System::Swiss ? tournament::most_swiss_rounds : tournament::most_players;
    sets_rounds = ui.number("cup.rounds", *format.rounds, std::max(rounds_paired, 1), most);
  }
  if (format.length) {
    ui.caption(phrase("cup.minutes"));
    auto minutes = static_cast<int>(format.length->count());
    ui.number("cup.minutes", minutes, 1, static_cast<int>(tournament::longest_arena.count()));
    format.length = std::chrono::minutes(minutes);
  }
  if (rounds_paired == 0) {
    draw_match_choice(ui, format);
  }
  const ImGuiID more = ImGui::GetID("cup.rare");
  bool shows_more = rounds_paired > 0 || ImGui::GetStateStorage()->GetBool(more);
  if (rounds_paired == 0 && ui.checkbox("cup.rare", phrase("cup.rare"), shows_more)) {
    ImGui::GetStateStorage()->SetBool(more, shows_more);
  }
  if (shows_more) {
    draw_rare_settings(context, format, rounds_paired > 0);
  }
  return sets_rounds;
}

void draw_draft_players(Context& context, CupDraft& draft, view::Rect area) {
  Ui& ui = context.ui;
  {
    const Strip strip(ui, "cup-draft-entry", area, context.view.tournaments->toolbar_height);
    ui.label("cup.count", phrase("cup.count").with("n", std::ssize(draft.entrants)), ui.fonts.title,
             palette::text);
    ui.beside();
    if (ui.button("cup.remove-all", {.enabled = !draft.entrants.empty()})) {
      draft.entrants.clear();
    }
    draw_ways_to_enter(context);
  }
  const Panel panel("cup-draft-players", area);
  std::optional<std::size_t> removed;
  draw_rows(ui, draft.entrants.size(), [&](std::size_t row, view::Rect line) {
    const std::string id = "cup.entrant." + std::to_string(ordinal(row));
    if (button_at(ui, line.cut_right(ui.px(80)), id + ".remove", phrase("remove"))) {
      ui.ignore_second_click();
      removed = row;
    }
    write_at(ui, line.cut_left(line.width * 0.7F), id, draft.entrants[row].person.label());
    write_at(ui, line, id + ".club", Message::literal(draft.entrants[row].club), palette::soft);
  });
  if (removed) {
    draft.entrants.erase(draft.entrants.begin() + static_cast<std::ptrdiff_t>(*removed));
  }
}

}  // namespace

void begin_draft(Context& context) {
  TournamentView& view = *context.view.tournaments;
  CupDraft& draft = view.draft.emplace(CupDraft{{.seed = std::random_device()()}});
  for (const Squad& squad : view.desk.squads()) {
    if (view.desk.squads().size() == 1 || squad.name == context.workspace.settings().last_class) {
      draft.entrants = squad.entrants;
    }
  }
}

void draw_draft(Context& context, CupDraft& draft, view::Rect area) {
  Ui& ui = context.ui;
  if (draft.format.system == System::Swiss && !draft.has_chosen_rounds) {
    draft.format.rounds = usual_swiss_rounds(draft.entrants.size());
  }
  view::Rect side = area.cut_left(std::round(area.width * 0.42F));
  const view::Rect foot = side.cut_bottom(ui.px(40) + 2 * ImGui::GetStyle().WindowPadding.y);
  side.cut_bottom(ui.px(6));
  {
    const Panel panel("cup-draft", side);
    if (draw_format_form(context, draft.format, draft.entrants.size(), 0)) {
      draft.has_chosen_rounds = true;
    }
  }
  {
    const Panel panel("cup-create", foot, ImGuiWindowFlags_NoScrollbar);
    TournamentDesk& desk = context.view.tournaments->desk;
    if (ui.button(
            "cup.create",
            {.lit = true, .enabled = !desk.is_busy(), .width = room_left(), .height = ui.px(40)})) {
      ui.ignore_second_click();
      draft.format.title = on_one_line(draft.format.title);
      desk.create(draft.format, draft.entrants);
    }
  }
  area.cut_left(ui.px(6));
  draw_draft_players(context, draft, area);
}

void ask_for_format(const OpenCup& cup) {
  cup.context.view.dialog = {
      [&desk = cup.view.desk, sheet = cup.sheet,
       format = cup.state.format](Context& context) mutable {
        draw_format_form(context, format, sheet->state().players.size(),
                         sheet->state().rounds_paired());
        return draw_dialog_buttons(context.ui, phrase("cup.save"), true, [&] {
          format.title = on_one_line(format.title);
          desk.propose(
              [format, sheet](const tournament::State& state, tournament::Repeats /*repeats*/) {
                if (state.format != sheet->state().format) {
                  throw Error(phrase("cup.changed"));
                }
                return tournament::Reformatted{format};
              });
        });
      },
      580};
}

}  // namespace mangala::editor
