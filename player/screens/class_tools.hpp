#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "lesson/session.hpp"
#include "screens/class_timer.hpp"
#include "screens/class_voting.hpp"
#include "screens/table.hpp"

namespace mangala::view {

/// What class mode adds to a lesson's screen: votes by hand or by phone, teams, a timer, notes and
/// a presenter's keys. `class_tools_bar.cpp` draws them, and `class_tools_keys.cpp` has the keys.
class ClassTools {
 public:
  /// `audience` may be null. `present` shows the session's view, and `restart` its step afresh.
  ClassTools(Context& context, Session& session, Table& table, std::shared_ptr<Audience> audience,
             Action present, Action restart);

  /// The session has left a step, for another or for its end.
  void turn_page();
  void update();
  [[nodiscard]] std::optional<double> next_frame_in() const;
  [[nodiscard]] bool has_phones() const { return voting_.has_value(); }

  /// The session's view, without what must wait while the class is voting.
  [[nodiscard]] StepView view() const;
  /// Whether the command is not for the session: it counts a hand, or would give the answer away.
  bool takes(const Command& command);
  /// Whether it was one of a presenter's keys.
  bool takes(const Input& input, Controls& controls);

  /// In place of the card's own last buttons, while the class is voting.
  [[nodiscard]] std::optional<Button> end_of_vote();
  /// Returns false if it has taken the whole area, as a blank screen does.
  bool draw_bar(Ui& ui, Rect& area, std::vector<Button> navigation);
  /// At the ends of the title's bar if they fit there, and else at the top of the area.
  void draw_status(Ui& ui, Rect& title, Rect& area) const;

 private:
  /// Each takes the place of the bar's buttons.
  enum class Panel : std::uint8_t { None, Tools, Hands, Timer, Teams };

  struct Hands {
    std::vector<Command> votes;
    /// The last that was tapped.
    std::optional<Command> answer;
    /// They mean nothing for a move on any other.
    std::optional<Position> board;
  };

  [[nodiscard]] bool is_vote_open() const { return voting_ && voting_->is_open(); }
  /// The step has no pit or option to vote on, so the teacher asks a question of their own.
  [[nodiscard]] bool asks_yes_or_no() const;
  [[nodiscard]] std::optional<Position> board() const;
  [[nodiscard]] std::vector<Command> votes_shown() const;
  void open(Panel panel);
  void close_vote();
  void count_hands(int more);
  void show_next_answer();
  void go_forward(const Controls& controls);
  bool escape();

  [[nodiscard]] Button opener(const char* id, Panel panel);
  void add_teaching_buttons(std::vector<Button>& buttons);
  void add_main_buttons(std::vector<Button>& buttons);
  [[nodiscard]] std::vector<Button> tool_buttons();
  [[nodiscard]] std::vector<Button> hands_buttons();
  [[nodiscard]] std::vector<Button> timer_buttons();
  [[nodiscard]] std::vector<Button> team_buttons();
  [[nodiscard]] Button point_button(int points);
  void draw_notes(Ui& ui, Rect& area) const;

  Context& context_;
  Session& session_;
  Table& table_;
  Action present_;
  Action restart_;
  ClassTimer timer_;
  std::optional<Voting> voting_;
  Hands hands_;
  Panel panel_ = Panel::None;
  /// Of the phones' answers, from 1. 0 until one has been put on the board.
  std::size_t answer_shown_ = 0;
  /// The first move's board, which is the one that phones vote on.
  std::optional<Position> first_board_;
  std::int64_t last_click_ = 0;
  bool is_answered_ = false;
  bool has_rung_ = false;
  bool is_blank_ = false;
  bool stone_by_stone_ = false;
  bool shows_notes_ = false;
};

}  // namespace mangala::view
