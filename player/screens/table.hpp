#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "draw/animation.hpp"
#include "draw/card.hpp"
#include "learner/settings.hpp"
#include "scene/command.hpp"
#include "scene/step_view.hpp"
#include "screens/host.hpp"

namespace mangala::view {

/// The boards and the card of a StepView, with their animation and the buttons that step through
/// its line. Lessons and games both play at one.
class Table {
 public:
  using Send = std::function<void(const Command&)>;

  Table(Host& host, const Settings& settings, Send send)
      : host_(host), settings_(settings), send_(std::move(send)) {}

  void present(const StepView& view, const std::vector<Beat>& beats);
  void set_stone_by_stone(bool on) { animation_.set_stepping(on); }
  /// Other words and buttons for the boards as they stand.
  void restate(const StepView& view) { view_ = view; }
  /// One for each child, to be counted on the holes and options. While `counting`, taps come fast.
  void show_votes(std::vector<Command> votes, bool counting) {
    votes_ = std::move(votes);
    is_counting_ = counting;
  }

  void skip() { animation_.finish(); }
  void advance(double seconds);
  [[nodiscard]] bool moving() const { return animation_.moving(); }
  /// True until the stones have caught up with the view.
  [[nodiscard]] bool telling() const { return animation_.telling(); }

  /// `extra` buttons follow the view's own, once the stones are still.
  void draw(Ui& ui, Rect area, const std::vector<Button>& extra);

 private:
  void send(const Command& command);
  [[nodiscard]] Action sender(Command command);
  [[nodiscard]] std::size_t line_index() const { return browsed_.value_or(view_.line_played); }
  void browse_to(std::size_t index);
  void play_line_move(std::size_t index, float slowness);
  void show_live();

  [[nodiscard]] Card card(const std::vector<Button>& extra);
  [[nodiscard]] std::vector<Button> option_buttons();
  [[nodiscard]] std::vector<Button> line_buttons();
  [[nodiscard]] std::vector<Button> action_buttons(const std::vector<Button>& extra);
  [[nodiscard]] BoardShape board_shape(const Ui& ui, std::size_t board) const;
  /// These take the card's place from the room that it shares with the boards.
  Rect cut_card_beside(const Ui& ui, Rect& boards, const Card& words) const;
  Rect cut_card_below(const Ui& ui, Rect& boards, const Card& words) const;
  void draw_one_board(Ui& ui, const BoardLayout& layout, std::size_t board);
  void add_holes(Ui& ui, const BoardLayout& layout, const Position& position,
                 const std::string& prefix);
  void draw_comparison(Ui& ui, Rect area);

  Host& host_;
  const Settings& settings_;
  Send send_;
  StepView view_;
  Animation animation_;
  /// How many moves of the line the board shows, when that is not where play stands.
  std::optional<std::size_t> browsed_;
  std::optional<Sound> verdict_sound_;
  double thinking_seconds_ = 0;
  std::vector<Command> votes_;
  bool is_counting_ = false;
  bool has_new_words_ = false;
};

}  // namespace mangala::view
