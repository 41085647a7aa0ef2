#include <imgui.h>

#include "classroom/book/store.hpp"
#include "classroom/tournament/workbook.hpp"
#include "editor/export/tournament_paper.hpp"
#include "editor/panels/tournament/tournament_view.hpp"
#include "platform/files.hpp"

namespace mangala::editor {
namespace {

using exports::Printout;

enum class Outlet : std::uint8_t { Viewer, Pdf, Workbook };

/// Makes the bytes. What it returns hands them over, on the window's thread.
std::function<void(Workspace&)> make_printout(const tournament::State& state,
                                              const exports::PrintoutOrder& order, Outlet outlet,
                                              const std::atomic<bool>& cancelled) {
  const exports::Control control{.budget = {.cancel = &cancelled}};
  const char* const extension = outlet == Outlet::Workbook ? ".xlsx" : ".pdf";
  const Message title = Message::joined(
      {describe_title(state.format), msg("wall." + exports::printout_names.of(order.what))});
  const std::string name = file_name_for(title.in(order.language), extension);
  std::string bytes;
  Message summary;
  if (outlet == Outlet::Workbook) {
    bytes = standings_workbook(state, order.now, order.language);
  } else {
    const exports::Booklet booklet = tournament_booklet(state, order, control);
    bytes = pdf_of(booklet, control);
    summary = booklet.summary;
  }
  return [=](Workspace& workspace) {
    if (outlet == Outlet::Viewer) {
      workspace.printer().open(name, bytes);
      const Message& failure = workspace.printer().failure();
      return workspace.set_notice(
          failure.empty() ? Message::joined({phrase("export.printed"), summary}) : failure);
    }
    workspace.ask_for_file(
        {.use = FileUse::Save,
         .title = phrase("cup.save"),
         .filter = Message::literal(extension + 1),
         .extensions = {extension},
         .name = name,
         .then = [&workspace, bytes, summary](const std::filesystem::path& file) {
           write_file_atomically(file, bytes);
           workspace.set_notice(Message::joined(
               {phrase("results.saved").with("file", file.string()), summary}, " · "));
         }});
  };
}

void draw_printout_choice(Ui& ui, const TournamentSheet& sheet, exports::PrintoutOrder& order) {
  for (const Printout what : exports::printout_names.values()) {
    const std::string name = exports::printout_names.of(what);
    const bool is_of_a_round = what == Printout::Pairings || what == Printout::Slips;
    if (what != Printout::Pairings) {
      ui.beside();
    }
    if (ui.button("cup.print." + name, msg("wall." + name),
                  {.lit = what == order.what,
                   .enabled = !is_of_a_round || !sheet.state().rounds.empty()})) {
      order.what = what;
    }
  }
  if (order.what == Printout::Certificates) {
    if (bool for_all = !order.places;
        ui.checkbox("cup.print.for-all", phrase("cup.print.for-all"), for_all)) {
      order.places = for_all ? std::nullopt : std::optional(3);
    }
    if (order.places) {
      ui.caption(phrase("cup.print.places"));
      ui.number("cup.print.places", *order.places, 1, tournament::most_players);
    }
  } else if (order.round && (order.what == Printout::Pairings || order.what == Printout::Slips)) {
    ui.paragraph("cup.print.round", describe_round(sheet.state(), *order.round), palette::soft);
  }
}

Printout printout_of(const OpenCup& cup) {
  const CupPage page = cup.view.place.page;
  if (page == CupPage::CrossTable) {
    return Printout::CrossTable;
  }
  return page == CupPage::Boards && !cup.state.rounds.empty() ? Printout::Pairings
                                                              : Printout::Standings;
}

}  // namespace

void ask_to_print(const OpenCup& cup) {
  exports::PrintoutOrder order{.what = printout_of(cup), .language = cup.ui.language};
  if (cup.state.format.system != tournament::System::Arena && !cup.state.rounds.empty()) {
    order.round = cup.view.place.round;
  }
  cup.context.view.dialog = {
      [&view = cup.view, sheet = cup.sheet, order](Context& context) mutable {
        Ui& ui = context.ui;
        ui.paragraph("dialog.title", phrase("cup.print.title"), palette::text, &ui.fonts.title);
        draw_printout_choice(ui, *sheet, order);
        ui.gap(10);
        std::optional<Outlet> chosen;
        const auto offer = [&](const char* id, Outlet outlet) {
          if (ui.button(id, {.lit = outlet == Outlet::Viewer})) {
            chosen = outlet;
          }
          ui.beside();
        };
        offer("cup.print.open", Outlet::Viewer);
        offer("cup.print.pdf", Outlet::Pdf);
        if (order.what == Printout::Standings || order.what == Printout::CrossTable) {
          offer("cup.print.xlsx", Outlet::Workbook);
        }
        const bool is_cancelled = ui.button("dialog.cancel");
        if (chosen) {
          ui.ignore_second_click();
          order.now = time_now();
          view.printing = {context.workspace.step_jobs(),
                           [sheet, order, outlet = *chosen](const std::atomic<bool>& cancelled) {
                             return make_printout(sheet->state(), order, outlet, cancelled);
                           }};
        }
        return !chosen && !is_cancelled;
      },
      640};
}

}  // namespace mangala::editor
