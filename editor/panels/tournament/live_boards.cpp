#include <algorithm>

#include "classroom/book/store.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "editor/panels/live/live_view.hpp"
#include "editor/panels/live/terms_form.hpp"
#include "editor/panels/tournament/shell.hpp"
#include "editor/panels/tournament/tournament_view.hpp"

// What the tournament's pages show and do while it is played on devices.

namespace mangala::editor {
namespace {

using live::Hindrance;
using tournament::PlayerId;

Hindrance hindrance_of(const RunningClass& room, PlayerId player) {
  return live::hindrance_of(player, room.hosted.direction().seats, room.room());
}

bool has_joined(const live::PupilView& pupil) {
  return pupil.presence == live::Presence::Here || pupil.presence == live::Presence::Away;
}

bool is_a_players(const RunningClass& room, PupilKey pupil) {
  const live::PlayerSeats& seats = room.hosted.direction().seats;
  return std::any_of(seats.begin(), seats.end(),
                     [&](const auto& each) { return each.second == pupil; });
}

void ask_for_seat(const OpenCup& cup, PlayerId player) {
  std::vector<std::optional<PupilRecord>> pupils;
  std::vector<Option> options;
  for (const live::PupilView* const pupil : by_name(cup.room->room().pupils)) {
    if (!is_a_players(*cup.room, pupil->key)) {
      pupils.emplace_back(PupilRecord{pupil->key, pupil->pupil});
      options.push_back({std::to_string(pupils.size()), pupil->pupil.label()});
    }
  }
  if (cup.state.player(player).seat) {
    pupils.emplace_back();
    options.push_back({"none", phrase("cup.seat.none")});
  }
  if (!cup.room->hosted.direction().seats.contains(player)) {
    options.push_back({"new", phrase("cup.seat.new").with("name", cup.room->room().class_name)});
  }
  cup.context.view.dialog = {[&desk = cup.view.desk, player, pupils, options, key = cup.room->key,
                              name = describe_player(cup.state, player),
                              chosen = std::optional<std::size_t>()](Context& context) mutable {
    Ui& ui = context.ui;
    ui.paragraph("dialog.title", name, palette::text, &ui.fonts.title);
    choose_player(ui, "cup.seat.name", options, chosen);
    return draw_dialog_buttons(ui, phrase("cup.save"), chosen.has_value(), [&] {
      desk.change(
          [=, book = desk.book(), index = chosen.value_or(0)](tournament::Tournament& opened) {
            if (index < pupils.size()) {
              live::link_player(opened, book, player, pupils[index]);
            } else {
              live::list_players(opened, book, key, {player});
            }
          });
    });
  }};
}

}  // namespace

RunningClass* room_of(const View& view, const std::filesystem::path& file) {
  std::optional<RunningClass>& running = view.live->running;
  return running && running->hosted.tournament_file() == file ? &*running : nullptr;
}

void follow_room(Workspace& workspace, View& view) {
  TournamentView& own = *view.tournaments;
  const std::optional<RunningClass>& running = view.live->running;
  std::set<std::string> sittings;
  if (running) {
    for (const live::MatchView& match : running->games().matches) {
      if (!match.tag.empty() && !match.table->is_over()) {
        sittings.insert(match.tag);
      }
    }
    const int changes = running->hosted.direction().changes;
    if (std::exchange(own.changes_seen, changes) != changes) {
      own.desk.look_soon();
    }
  }
  own.desk.spare(std::move(sittings));
  if (const auto& shown = own.desk.shown();
      shown && !own.draft && std::exchange(own.is_for_room, false) && running) {
    play_tournament_on_devices(workspace, view, (*shown)->file);
  }
}

void show_tournament(View& view, const std::filesystem::path& file) {
  TournamentView& own = *view.tournaments;
  own.draft.reset();
  own.is_for_room = false;
  own.desk.open(file);
  view.shows_tournaments = true;
  view.shows_live = view.shows_gradebook = false;
  view.step.cursor.reset();
}

void begin_tournament_in_room(Context& context) {
  View& view = context.view;
  TournamentView& own = *view.tournaments;
  own.desk.close();
  begin_draft(context);
  if (const std::optional<RunningClass>& running = view.live->running; running && own.draft) {
    const MatchSettings& terms = running->games().setting.terms;
    tournament::Format& format = own.draft->format;
    std::tie(format.rules, format.games, format.clock, format.move_limit) =
        std::tie(terms.rules, terms.games, terms.clock, terms.move_limit);
    own.draft->entrants.clear();
    own.draft->entrants = entrants_in_room(view);
  }
  own.is_for_room = view.shows_tournaments = true;
  view.shows_live = false;
}

std::vector<tournament::Entrant> entrants_in_room(const View& view) {
  const std::optional<RunningClass>& running = view.live->running;
  const TournamentView& own = *view.tournaments;
  const auto& shown = own.desk.shown();
  if (!running || (!own.draft && (!shown || room_of(view, (*shown)->file) == nullptr))) {
    return {};
  }
  const auto is_entered = [&](PupilKey key) {
    if (!own.draft) {
      return is_a_players(*running, key) || (shown && (*shown)->state().player_who_is(key));
    }
    return std::any_of(own.draft->entrants.begin(), own.draft->entrants.end(),
                       [key](const auto& each) { return each.pupil == key; });
  };
  std::vector<tournament::Entrant> entrants;
  for (const live::PupilView* const pupil : by_name(running->room().pupils)) {
    if (has_joined(*pupil) && !is_entered(pupil->key)) {
      entrants.push_back(
          {pupil->pupil, running->is_made_for_room ? "" : running->room().class_name, pupil->key});
    }
  }
  return entrants;
}

void draw_devices_button(const OpenCup& cup) {
  if (cup.room != nullptr) {
    return;
  }
  if (cup.ui.button("cup.on-devices", {.enabled = !cup.view.desk.is_busy()})) {
    cup.ui.ignore_second_click();
    cup.context.request([&view = cup.context.view, file = cup.sheet->file](Workspace& workspace) {
      play_tournament_on_devices(workspace, view, file);
    });
  }
  cup.ui.tooltip(phrase("cup.on-devices.help"));
  cup.ui.beside();
}

void draw_live_arena_buttons(const OpenCup& cup) {
  const auto offer = [&](const char* id, Hindrance wanted) {
    std::vector<PlayerId> others = cup.state.active_players();
    const std::size_t count = std::erase_if(
        others, [&](PlayerId each) { return hindrance_of(*cup.room, each) == wanted; });
    const bool can_pair = count > 1 && cup.sheet->can_pair && !cup.view.desk.is_busy();
    if (cup.ui.button(id, {.lit = can_pair && wanted == Hindrance::None, .enabled = can_pair})) {
      cup.ui.ignore_second_click();
      cup.view.desk.pair(others);
    }
    cup.ui.beside();
  };
  if (cup.state.rounds.empty()) {
    offer("cup.start-arena", Hindrance::None);
  }
  offer("cup.pair-wood", Hindrance::NoDevice);
}

Message describe_venue(const OpenCup& cup, const tournament::Board& board) {
  const tournament::Tournament& whole = cup.sheet->whole;
  if (cup.room == nullptr) {
    return {};
  }
  if (const auto* const match = live::running_match(cup.room->games(), whole.sitting_of(board))) {
    return Message::joined({phrase("cup.venue.live"), describe_table(*match->table)}, " · ");
  }
  if (!whole.awaits_game(board)) {
    return phrase(board.is_on_wood ? "cup.venue.wood" : "cup.venue.taken-back");
  }
  const Hindrance first = hindrance_of(*cup.room, board.first);
  const Hindrance second = hindrance_of(*cup.room, board.second);
  const Message name = describe_player(cup.state, first <= second ? board.first : board.second);
  switch (std::min(first, second)) {
    case Hindrance::NoDevice:
      return first == second ? phrase("cup.venue.no-devices")
                             : phrase("cup.venue.no-device").with("name", name);
    case Hindrance::Away:
      return phrase("live.table.away").with("name", name);
    case Hindrance::Playing:
      return phrase("cup.venue.busy").with("name", name);
    case Hindrance::None:
      break;
  }
  return phrase("cup.venue.starting");
}

bool draw_venue_buttons(Context& context, const TournamentSheet& sheet,
                        const tournament::Board& board) {
  if (room_of(context.view, sheet.file) == nullptr) {
    return false;
  }
  Ui& ui = context.ui;
  ui.caption(phrase("cup.venue"));
  const bool to_wood = ui.button("cup.to-wood", {.enabled = !board.is_on_wood || board.result});
  ui.beside();
  if (!ui.button("cup.to-devices") && !to_wood) {
    return false;
  }
  ui.ignore_second_click();
  context.view.tournaments->desk.change(
      [board, to_wood, sitting = sheet.whole.sitting_of(board)](tournament::Tournament& opened) {
        const tournament::Board& stored = opened.state().board(board.round, board.number);
        if (opened.sitting_of(stored) != sitting || stored.result != board.result) {
          throw Error(phrase("cup.changed"));
        }
        opened.record(tournament::Restarted{board.round, board.number, to_wood}, time_now());
      });
  return true;
}

std::vector<Message> notes_on_room(const OpenCup& cup) {
  if (cup.room == nullptr || cup.sheet->is_over) {
    return {};
  }
  const live::Direction& direction = cup.room->hosted.direction();
  if (!direction.trouble.empty()) {
    return {phrase("cup.live-trouble").with("cause", direction.trouble)};
  }
  std::vector<Message> notes;
  if (!cup.room->has_games_open()) {
    notes.push_back(phrase("cup.games-closed"));
  }
  std::vector<PlayerId> nameless = cup.state.active_players();
  std::erase_if(nameless, [&](PlayerId id) { return direction.seats.contains(id); });
  if (!nameless.empty() && direction.changes > 0) {
    notes.push_back(phrase("cup.nameless").with("n", std::ssize(nameless)));
  }
  return notes;
}

void draw_players_device(const OpenCup& cup, PlayerId player, const std::string& id,
                         view::Rect box) {
  const live::PlayerSeats& seats = cup.room->hosted.direction().seats;
  const auto seat = seats.find(player);
  const live::PupilView* const pupil =
      seat == seats.end() ? nullptr : cup.room->hosted.pupil(seat->second);
  Message words = phrase("cup.seat.give");
  if (pupil != nullptr) {
    const Hindrance hindrance = hindrance_of(*cup.room, player);
    words = Message::joined(
        {pupil->pupil == cup.state.player(player).entrant.person ? Message() : pupil->pupil.label(),
         phrase(hindrance >= Hindrance::Playing ? "cup.seat.here"
                : hindrance == Hindrance::Away  ? "live.pupil.away"
                                                : "live.pupil.not-joined")},
        ": ");
  }
  if (pupil != nullptr && !cup.state.player(player).seat) {
    write_at(cup.ui, box.inset(cup.ui.px(8), 0), id, words, palette::soft);
  } else if (button_at(cup.ui, box, id, words)) {
    cup.ui.ignore_second_click();
    ask_for_seat(cup, player);
  }
}

}  // namespace mangala::editor
