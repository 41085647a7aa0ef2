#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "editor/core/tournament/desk.hpp"
#include "editor/ui/context.hpp"
#include "match/figures.hpp"

// What the tournaments' pages share. Their controls and phrases are named `cup.…`.

namespace mangala::editor {

struct RunningClass;

enum class CupPage : std::uint8_t { Boards, Standings, CrossTable, Players };
inline constexpr Names<CupPage, 4> cup_page_names{
    {"boards", "standings", "cross-table", "players"}};

/// A tournament that has no file yet.
struct CupDraft {
  tournament::Format format;
  std::vector<tournament::Entrant> entrants;
  /// Until then the rounds follow the number of players.
  bool has_chosen_rounds = false;
};

/// It starts afresh with each tournament.
struct CupPlace {
  std::filesystem::path file;
  CupPage page = CupPage::Boards;
  bool is_projected = false;
  /// The projector shows a table from its top at this time, in milliseconds since 1970.
  std::int64_t turned_at = 0;
  int rounds_seen = 0;
  int round = 0;
  /// An arena's finished boards stay until it has new ones and the pointer is elsewhere, so that no
  /// row moves under a finger.
  std::set<int> arena_boards;
  bool has_new_boards = false;
  bool shows_finished = false;
};

struct TournamentView {
  explicit TournamentView(const Services& services)
      : desk(services.folder / "tournaments", services.gradebook_file, services.disk) {}

  TournamentDesk desk;
  std::optional<CupDraft> draft;
  /// The draft was begun from a running room, and is to be played in it.
  bool is_for_room = false;
  /// As the room's director last counted them.
  int changes_seen = 0;
  CupPlace place;
  std::string typed_name;
  std::string typed_club;
  /// Gives what is to be done with the file that it made.
  Job<std::function<void(Workspace&)>> printing;
  std::int64_t second_shown = 0;
  float header_height = 0;
  float toolbar_height = 0;
};

/// All that a page of the open tournament works with in one frame.
struct OpenCup {
  Context& context;
  Ui& ui;
  TournamentView& view;
  const Shared<TournamentSheet>& sheet;
  const tournament::State& state;
  /// The room that it is being played in, if any.
  RunningClass* room;
};

// boards_page.cpp and board_dialogs.cpp
void draw_boards_page(const OpenCup& cup, view::Rect area);
void ask_for_result(const OpenCup& cup, const tournament::Board& board);
void ask_to_seat(const OpenCup& cup);

// players_page.cpp
void draw_players_page(const OpenCup& cup, view::Rect area);
/// Adds to the draft if there is one, and else to the open tournament.
void draw_ways_to_enter(Context& context);

// live_boards.cpp
/// Call between frames.
void follow_room(Workspace& workspace, View& view);
RunningClass* room_of(const View& view, const std::filesystem::path& file);
void draw_devices_button(const OpenCup& cup);
/// Pairs an arena's players who are on devices, or those who have none.
void draw_live_arena_buttons(const OpenCup& cup);
/// Where a board with no result is being played, or what it waits for.
Message describe_venue(const OpenCup& cup, const tournament::Board& board);
/// In a board's dialog. Returns whether one was pressed.
bool draw_venue_buttons(Context& context, const TournamentSheet& sheet,
                        const tournament::Board& board);
std::vector<Message> notes_on_room(const OpenCup& cup);
/// Those who have joined the running room and are not entered.
std::vector<tournament::Entrant> entrants_in_room(const View& view);
void draw_players_device(const OpenCup& cup, tournament::PlayerId player, const std::string& id,
                         view::Rect box);

// format_form.cpp
void begin_draft(Context& context);
void draw_draft(Context& context, CupDraft& draft, view::Rect area);
void ask_for_format(const OpenCup& cup);

// printing.cpp
void ask_to_print(const OpenCup& cup);

// tables.cpp
/// Fills the rest of the current panel. Each row is a control, `ID.1` and so on.
void draw_text_table(Ui& ui, const std::string& id, const tournament::TextTable& table);
/// Calls `draw` for the rows that are in view, each with a line as high as a button.
void draw_rows(Ui& ui, std::size_t count, const std::function<void(std::size_t, view::Rect)>& draw);
/// A button that fills a box of such a line.
bool button_at(Ui& ui, view::Rect box, const std::string& id, const Message& label,
               bool is_lit = false);
void write_at(Ui& ui, view::Rect box, const std::string& id, const Message& words,
              view::Color color = palette::text);

// projector.cpp
void draw_projector(const OpenCup& cup, view::Rect area);
/// An arena's time left, or else what is being waited for.
Message describe_wait(const TournamentSheet& sheet);

}  // namespace mangala::editor
