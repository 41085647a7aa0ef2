#include "editor/panels/live/shell.hpp"

#include <algorithm>
#include <array>

#include "editor/panels/gradebook/book_view.hpp"
#include "editor/panels/live/live_view.hpp"
#include "editor/panels/panels.hpp"
#include "editor/panels/tournament/shell.hpp"

namespace mangala::editor {
namespace {

struct LiveTab {
  const char* id;
  void (*draw)(Context& context, RunningClass& running, view::Rect area);
  bool (*is_offered)(const RunningClass& running) = [](const RunningClass&) {
    return true;
  };
};

/// In the order of LivePage.
constexpr std::array<LiveTab, 6> live_tabs{
    {{"live.tab.join", draw_join_page},
     {"live.tab.pupils", draw_pupils_page},
     {"live.tab.games", draw_games_page},
     {"live.tab.watch", draw_watch_page,
      [](const RunningClass& running) {
        return running.has_games_open();
      }},
     {"live.tab.vote", draw_vote_page,
      [](const RunningClass& running) {
        const auto& vote = running.games().vote;
        return vote && (!vote->table->is_over() || running.page == LivePage::Vote);
      }},
     {"live.tab.board", draw_board_page, [](const RunningClass& running) {
        return running.together != nullptr;
      }}}};

void show_in_gradebook(View& view, ClassKey key, const std::string& pack) {
  GradebookView& book = *view.gradebook;
  book.desk.open_class(key);
  book.desk.read_again();
  book.wanted_place = {pack.empty() ? BookPage::Ladder : BookPage::Assignment, pack};
  view.shows_gradebook = true;
}

void end_running_class(View& view) {
  std::optional<RunningClass>& running = view.live->running;
  if (running) {
    running->hosted.end([book = view.gradebook->desk.file(), key = running->key,
                         is_made = running->is_made_for_room] {
      try {
        if (is_made) {
          live::drop_class_if_unused(book, key);
        }
      } catch (const Error&) {
        // It holds nothing, and the teacher can delete it.
      }
    });
    running.reset();
  }
  view.shows_live = false;
}

void ask_to_end_class(View& view, const RunningClass& running, const std::string& name,
                      const std::function<void()>& then) {
  const live::Setting& setting = running.room().setting;
  const bool is_unreleased =
      setting.way == live::Way::Test && setting.phase != live::Phase::Revealed;
  const auto away = running.hosted.count(live::Presence::Away);
  const std::vector<live::MatchView>& matches = running.games().matches;
  const auto playing = std::count_if(matches.begin(), matches.end(),
                                     [](const auto& each) { return !each.table->is_over(); });
  confirm_loss(
      view, name, phrase(running.has_lessons() ? "live.end.text" : "live.end.games-text"),
      [&view, then] {
        end_running_class(view);
        then();
      },
      Message::joined({is_unreleased ? phrase("live.unreleased") : Message(),
                       playing > 0 ? phrase("live.end.playing").with("count", playing) : Message(),
                       away > 0 && running.has_lessons()
                           ? phrase("live.end.away").with("count", away)
                           : Message()}));
}

bool draw_class_ended(Context& context, ClassKey key, const std::string& pack) {
  Ui& ui = context.ui;
  ui.paragraph("dialog.title", phrase("live.ended.title"), palette::text, &ui.fonts.title);
  ui.paragraph("dialog.text", phrase("live.ended"));
  ui.gap(6);
  const bool agreed = ui.button("live.ended.results", {.lit = true}) || was_tapped(ui, Key::Enter);
  if (agreed) {
    ui.ignore_second_click();
    show_in_gradebook(context.view, key, pack);
  }
  ui.beside();
  return !ui.button("dialog.close") && !agreed;
}

void ask_to_end_and_show_results(View& view, const RunningClass& running) {
  const bool has_pupils = running.has_lessons() && !running.room().pupils.empty();
  ask_to_end_class(view, running, "live.end",
                   [&view, has_pupils, key = running.key, pack = running.room().pack->id] {
                     if (has_pupils) {
                       view.dialog = {[=](Context& now) {
                         return draw_class_ended(now, key, pack);
                       }};
                     }
                   });
}

void draw_live_tabs(Context& context, RunningClass& running) {
  Ui& ui = context.ui;
  View& view = context.view;
  const bool is_in_view = view.shows_live && !view.shows_gradebook;
  for (std::size_t index = 0; index < live_tabs.size(); ++index) {
    const auto page = static_cast<LivePage>(index);
    if (live_tabs[index].is_offered(running) &&
        ui.button(live_tabs[index].id, {.lit = is_in_view && running.page == page})) {
      running.page = page;
      running.pupil.reset();
      view.shows_live = true;
      view.shows_gradebook = false;
      view.step.cursor.reset();
    }
    ui.beside();
  }
  if (const std::filesystem::path file = running.hosted.tournament_file(); !file.empty()) {
    const bool is_shown = view.shows_tournaments && !view.shows_live && !view.shows_gradebook;
    if (ui.button("live.tab.tournament", {.lit = is_shown})) {
      show_tournament(view, file);
    }
    ui.beside();
  }
  if (ui.button("live.tab.gradebook", phrase("pack.gradebook"), {.lit = view.shows_gradebook})) {
    show_in_gradebook(view, running.key, running.room().pack->id);
  }
  ui.beside();
  if (ui.button("live.tab.editor", {.lit = !view.hides_pack()})) {
    view.shows_live = view.shows_gradebook = view.shows_tournaments = false;
  }
}

}  // namespace

std::shared_ptr<LiveView> make_live_view(Workspace& workspace, View& view) {
  const Services& services = workspace.services();
  auto live = std::make_shared<LiveView>(services.wake);
  live->looking = {services.disk, [book = services.gradebook_file](const auto&) {
                     try {
                       return live::find_unfinished_class(book);
                     } catch (const Error&) {
                       // The gradebook says what is wrong with it, once it is wanted.
                       return std::optional<live::UnfinishedClass>();
                     }
                   }};
  workspace.guard_quitting([&workspace, &view] {
    if (const std::optional<RunningClass>& running = view.live->running) {
      ask_to_end_class(view, *running, "live.quit", [&workspace] { workspace.quit(); });
    }
    return !is_class_running(view);
  });
  return live;
}

bool is_class_running(const View& view) {
  return view.live->running.has_value();
}

bool update_live(Workspace& workspace, View& view) {
  LiveView& live = *view.live;
  if (auto found = live.looking.take()) {
    live.unfinished = std::move(*found);
    return true;
  }
  if (!live.running) {
    return false;
  }
  RunningClass& running = *live.running;
  const live::Setting before = running.room().setting;
  const bool news = running.hosted.update();
  if (running.room().has_ended) {
    // Any dialog may be about it.
    view.dialog.reset();
    end_running_class(view);
    workspace.set_notice(
        Message::joined({phrase("live.ended.title"), msg("book.gone.class")}, ": "));
    return true;
  }
  if (before.way != running.room().setting.way || before.lesson != running.room().setting.lesson) {
    running.wants_marks.reset();
    if (before.way == live::Way::Together) {
      // The window is on the projector.
      running.wants_marks = false;
    }
    workspace.set_notice({});
  }
  if (const Message refusal = running.hosted.take_refusal(); !refusal.empty()) {
    workspace.set_notice(refusal);
  }
  return news;
}

void draw_live_bar(Context& context, view::Rect& area) {
  LiveView& live = *context.view.live;
  if (!live.running) {
    return;
  }
  Ui& ui = context.ui;
  RunningClass& running = *live.running;
  const live::RoomView& room = running.room();
  const Strip strip(ui, "live-bar", area, live.bar_height);
  draw_live_tabs(context, running);
  const Message address = phrase("live.address")
                              .with("address", short_address(running.url()))
                              .with("code", spaced_code(room.code));
  ui.beside();
  ui.label("live.address", address, ui.fonts.title, palette::text,
           ui.button_width(phrase("live.lock")) + ui.button_width(phrase("live.end")) + ui.px(20));
  ui.beside();
  if (bool is_locked = room.is_locked; ui.checkbox("live.lock", phrase("live.lock"), is_locked)) {
    running.hosted.tell(live::Lock{is_locked});
  }
  ui.tooltip(phrase("live.lock.help"));
  ui.beside();
  if (ui.button("live.end")) {
    ask_to_end_and_show_results(context.view, running);
  }
  if (!room.failure.empty()) {
    ui.signed_paragraph("live.failure", Sign::Error,
                        phrase("live.failure").with("cause", room.failure));
  }
}

void draw_live_page(Context& context, view::Rect area) {
  if (std::optional<RunningClass>& running = context.view.live->running) {
    const LiveTab& tab = live_tabs.at(static_cast<std::size_t>(running->page));
    const LiveTab& other = running->page == LivePage::Board
                               ? live_tabs.front()
                               : live_tabs.at(static_cast<std::size_t>(LivePage::Games));
    (tab.is_offered(*running) ? tab : other).draw(context, *running, area);
  }
}

Message describe_unfinished_class(const View& view) {
  const std::optional<live::UnfinishedClass>& unfinished = view.live->unfinished;
  return unfinished ? phrase("live.unfinished")
                          .with("name", unfinished->name)
                          .with("pack", title_of_room(*unfinished->pack))
                    : Message();
}

void end_unfinished_class(View& view) {
  GradebookDesk& desk = view.gradebook->desk;
  if (const auto unfinished = std::exchange(view.live->unfinished, std::nullopt)) {
    desk.change([book = desk.file(), unfinished = *unfinished](Gradebook&) {
      live::end_unfinished_class(book, unfinished);
    });
  }
}

}  // namespace mangala::editor
