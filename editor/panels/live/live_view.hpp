#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "classroom/live/unfinished.hpp"
#include "editor/core/live/hosted_class.hpp"
#include "editor/ui/context.hpp"
#include "platform/worker.hpp"

// What the live class's pages share.

namespace mangala::view {
class GamesPreview;
class TogetherPreview;
}  // namespace mangala::view

namespace mangala::editor {

/// Each has a row in the table of shell.cpp.
enum class LivePage : std::uint8_t { Join, Pupils, Games, Watch, Vote, Board };

struct PupilBoard;

struct ShownTable {
  Shared<live::Table> table;
  /// When it was last seen being played.
  std::int64_t last_on = 0;
};

struct RunningClass {
  RunningClass(std::unique_ptr<live::LiveClass> live, ClassKey class_key, JobRunner& jobs)
      : hosted(std::move(live), jobs), key(class_key), opened_at(hosted.now()) {}

  HostedClass hosted;
  ClassKey key;
  /// The teacher chose no class.
  bool is_made_for_room = false;
  std::int64_t opened_at;
  LivePage page = LivePage::Join;
  /// The one whose address is shown.
  std::size_t doorway = 0;
  /// The teacher's choice. It lasts until the class is set to another lesson or way.
  std::optional<bool> wants_marks;
  /// Set while one pupil is shown in place of the grid.
  std::shared_ptr<PupilBoard> pupil;
  /// Set while the class works together.
  std::shared_ptr<view::TogetherPreview> together;
  /// The boards of the games that are watched, or of the vote.
  std::shared_ptr<view::GamesPreview> boards;
  Language boards_language = Language::English;
  std::vector<ShownTable> wall;
  /// While a vote is open, they would sway it.
  bool shows_votes = false;
  /// The one that is watched alone, or 0.
  live::MatchId watched = 0;
  /// In the order of the rows last shown.
  std::vector<live::MatchId> listed;

  [[nodiscard]] const live::RoomView& room() const { return hosted.room(); }
  [[nodiscard]] const live::GamesView& games() const { return room().games; }
  [[nodiscard]] bool has_lessons() const { return !room().pack->id.empty(); }
  [[nodiscard]] bool has_games_open() const {
    return games().setting.access != live::Access::Closed;
  }
  [[nodiscard]] const std::string& url() const { return hosted.doorways()[doorway].url; }
  /// In a test and together, the window is likely to be on the projector.
  [[nodiscard]] bool shows_marks() const {
    return wants_marks.value_or(room().setting.way == live::Way::OwnPace);
  }
};

struct LiveView {
  explicit LiveView(std::function<void()> wake) : jobs(std::move(wake)) {}

  Worker jobs;
  Job<std::optional<live::UnfinishedClass>> looking;
  std::optional<live::UnfinishedClass> unfinished;
  std::optional<RunningClass> running;
  float bar_height = 0;
  float ways_height = 0;
  float pairing_height = 0;
};

// join_page.cpp
void draw_join_page(Context& context, RunningClass& running, view::Rect area);
/// `192.168.1.5:8640`.
std::string short_address(const std::string& url);
/// `483 920`.
std::string spaced_code(const std::string& code);

// pupils_page.cpp
std::vector<const live::PupilView*> by_name(const std::vector<live::PupilView>& pupils);
void draw_pupils_page(Context& context, RunningClass& running, view::Rect area);
/// "Stuck · 3.4 · Make a pair".
Message describe_whereabouts(const RunningClass& running, const live::PupilView& pupil,
                             const live::Headway& headway);
void draw_marks_switch(Ui& ui, RunningClass& running);

// pupil_board.cpp
void open_pupil_board(RunningClass& running, PupilKey pupil);
void draw_pupil_board(Context& context, RunningClass& running, view::Rect area);

// games_page.cpp
/// Takes its room from the top of the area.
void draw_games_bar(Context& context, RunningClass& running, view::Rect& area);
void draw_games_page(Context& context, RunningClass& running, view::Rect area);
void set_access(RunningClass& running, live::Access access);
/// "Ada Kaya – Bora Er".
Message describe_opponents(const live::Table& table);
/// "Game 2 · move 14 · 1–0", or how it ended.
Message describe_table(const live::Table& table);

// game_dialogs.cpp
void ask_for_terms(Context& context, const RunningClass& running);
void ask_for_two(Context& context, const RunningClass& running);
void ask_for_ruling(Context& context, const live::MatchView& match);
void ask_for_vote(Context& context, const RunningClass& running);

// watch_page.cpp
void draw_watch_page(Context& context, RunningClass& running, view::Rect area);
void draw_vote_page(Context& context, RunningClass& running, view::Rect area);

// start.cpp
Message title_of_room(const Pack& pack);
/// In the running room, or else in one that it opens.
void play_tournament_on_devices(Workspace& workspace, View& view,
                                const std::filesystem::path& file);
void stop_playing_tournament(Workspace& workspace, RunningClass& running);

// ways.cpp
/// Takes its room from the top of the area.
void draw_ways(Context& context, RunningClass& running, view::Rect& area);
void work_together(const Context& context, RunningClass& running, const live::Setting& start);
void draw_board_page(Context& context, RunningClass& running, view::Rect area);

}  // namespace mangala::editor
