#include <imgui.h>

#include <algorithm>
#include <utility>

#include "classroom/live/played_match.hpp"
#include "editor/panels/live/match_study.hpp"
#include "editor/panels/tournament/tournament_view.hpp"

namespace mangala::editor {
namespace {

using tournament::Board;
using tournament::Result;

/// Those with no drawn games, and the drawn match. The others are in the board's dialog.
std::vector<std::array<int, 2>> usual_scores(int games) {
  std::vector<std::array<int, 2>> scores{{games, games}};
  for (int lost = games - 1; lost >= 0; lost -= 2) {
    scores.insert(scores.begin(), {games + 1, lost});
    scores.push_back({lost, games + 1});
  }
  return scores;
}

bool is_arena(const OpenCup& cup) {
  return cup.state.format.system == tournament::System::Arena;
}

/// Takes its room from the right of the box, if the board was played on devices.
void draw_analysis_button(const OpenCup& cup, const Board& board, const std::string& id,
                          view::Rect& box) {
  const std::string sitting = cup.sheet->whole.sitting_of(board);
  const Message label = phrase("tab.analyse");
  if (board.was_played() && cup.sheet->whole.heard().contains(sitting) &&
      button_at(cup.ui, box.cut_right(cup.ui.button_width(label) + cup.ui.px(8)), id, label)) {
    analyse_match(
        cup.context,
        {describe_player(cup.state, board.first), describe_player(cup.state, board.second)},
        std::bind_front(live::played_match, cup.view.desk.book(), sitting));
  }
}

void draw_board_row(const OpenCup& cup, const Board& board, view::Rect line) {
  Ui& ui = cup.ui;
  const std::string id = "cup.board." + std::to_string(board.number);
  const std::vector<std::array<int, 2>> scores = usual_scores(cup.state.format.games);
  const std::optional<Result>& result = board.result;
  const bool needs_decider = cup.state.format.system == tournament::System::KnockOut && result &&
                             result->is_draw() && !result->decider;
  write_at(ui, line.cut_left(ui.px(48)), id, Message::literal(std::to_string(board.number)),
           palette::soft);
  if (button_at(ui, line.cut_right(ui.button_width(phrase("cup.who-goes-on")) + ui.px(4)),
                id + ".more", phrase(needs_decider ? "cup.who-goes-on" : "cup.board.more"),
                needs_decider)) {
    ask_for_result(cup, board);
  }
  const float step = std::min(ui.px(72), line.width * 0.45F / static_cast<float>(scores.size()));
  const float names = line.width - step * static_cast<float>(scores.size());
  const float share = cup.room != nullptr ? 0.31F : 0.4F;
  view::Rect outcome = line.cut_right(names * (0.98F - 2 * share));
  draw_analysis_button(cup, board, id + ".analyse", outcome);
  write_at(ui, outcome, id + ".result",
           result ? describe_result(*result) : describe_venue(cup, board),
           result ? palette::good : palette::soft);
  const auto name = [&](Side side, view::Rect box) {
    const tournament::PlayerId player = board.player(side);
    write_at(ui, box, id + "." + tournament::seat_names.of(side),
             describe_player(cup.state, player),
             board.survivor() == player ? palette::good : palette::text);
  };
  name(Side::South, line.cut_left(names * share));
  for (const std::array<int, 2>& score : scores) {
    const Result plain{.half_points = score};
    const bool is_entered = result && !result->is_forfeit && result->half_points == score;
    if (button_at(ui, line.cut_left(step), id + "." + score_text(plain),
                  describe_both_points(score), is_entered) &&
        !is_entered) {
      cup.view.desk.report(board, plain);
    }
  }
  line.cut_left(ui.px(12));
  name(Side::North, line);
}

std::vector<Board> boards_in_view(const OpenCup& cup) {
  CupPlace& place = cup.view.place;
  if (!is_arena(cup)) {
    return cup.state.round(place.round).boards;
  }
  if (!ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
      std::exchange(place.has_new_boards, false)) {
    place.arena_boards.clear();
  }
  std::vector<Board> boards;
  for (const tournament::Round& round : cup.state.rounds) {
    for (const Board& board : round.boards) {
      if (!board.result) {
        place.arena_boards.insert(board.number);
      }
      if (place.shows_finished || place.arena_boards.contains(board.number)) {
        boards.push_back(board);
      }
    }
  }
  return boards;
}

void draw_round_choice(const OpenCup& cup) {
  Ui& ui = cup.ui;
  int& round = cup.view.place.round;
  if (ui.button("cup.earlier", Message::literal("‹"), {.enabled = round > 1, .width = ui.px(40)})) {
    --round;
  }
  ui.beside();
  if (ui.button("cup.later", Message::literal("›"),
                {.enabled = round < cup.state.rounds_paired(), .width = ui.px(40)})) {
    ++round;
  }
  ui.beside();
  ui.label("cup.round", describe_round(cup.state, round), ui.fonts.title,
           round < cup.state.rounds_paired() ? palette::warning : palette::text);
}

void draw_round_bar(const OpenCup& cup) {
  Ui& ui = cup.ui;
  CupPlace& place = cup.view.place;
  TournamentDesk& desk = cup.view.desk;
  if (!cup.sheet->is_over) {
    const Message label = is_arena(cup) ? phrase("cup.pair-free") : phrase("cup.pair");
    if (is_arena(cup) && cup.room != nullptr) {
      draw_live_arena_buttons(cup);
    } else if (ui.button("cup.pair", label,
                         {.lit = cup.sheet->can_pair,
                          .enabled = cup.sheet->can_pair && !desk.is_busy()})) {
      ui.ignore_second_click();
      desk.pair({});
    }
    ui.beside();
    draw_devices_button(cup);
  }
  if (cup.state.rounds.empty()) {
    ui.label("cup.format", describe_format(cup.state), ui.fonts.body, palette::soft);
  } else if (is_arena(cup)) {
    ui.checkbox("cup.finished", phrase("cup.finished"), place.shows_finished);
  } else {
    draw_round_choice(cup);
  }
  ui.paragraph("cup.progress", describe_wait(*cup.sheet),
               cup.sheet->is_over ? palette::good : palette::soft);
}

void draw_round_notes(const OpenCup& cup) {
  std::vector<Message> notes =
      cup.state.rounds.empty() ? doubts_about(cup.state) : std::vector<Message>();
  std::vector<Message> absent;
  for (const tournament::Player& player : cup.state.players) {
    if (player.is_excused) {
      absent.push_back(describe_player(cup.state, player.id));
    }
  }
  for (const Message& note : notes_on_room(cup)) {
    notes.push_back(note);
  }
  if (!absent.empty()) {
    notes.push_back(phrase("cup.absent-next").with("players", Message::listed(absent, "list.and")));
  }
  if (!notes.empty()) {
    cup.ui.paragraph("cup.notes", Message::joined(notes, "\n"), palette::warning);
  }
}

}  // namespace

void draw_boards_page(const OpenCup& cup, view::Rect area) {
  Ui& ui = cup.ui;
  {
    const Strip strip(ui, "cup-round", area, cup.view.toolbar_height);
    draw_round_bar(cup);
    draw_round_notes(cup);
  }
  ImGui::PushID(is_arena(cup) ? 0 : cup.view.place.round);
  {
    const Panel panel("cup-boards", area);
    if (cup.state.rounds.empty()) {
      draw_text_table(ui, "cup.field", cup.sheet->pairings);
    } else {
      const std::vector<Board> boards = boards_in_view(cup);
      const std::vector<tournament::PlayerId> byes = cup.state.round(cup.view.place.round).byes();
      ui.caption(phrase("cup.left-starts"));
      draw_rows(ui, boards.size() + byes.size(), [&](std::size_t row, view::Rect line) {
        if (row < boards.size()) {
          return draw_board_row(cup, boards[row], line);
        }
        line.cut_left(ui.px(48));
        write_at(ui, line, "cup.bye",
                 Message::joined(
                     {describe_player(cup.state, byes[row - boards.size()]),
                      msg(cup.state.worth_of_bye() > 0 ? "tournament.bye" : "tournament.rest")},
                     ": "),
                 palette::soft);
      });
    }
  }
  ImGui::PopID();
}

}  // namespace mangala::editor
