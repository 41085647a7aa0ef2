#pragma once

#include "draw/animation.hpp"
#include "screens/analysis_parts.hpp"
#include "screens/study.hpp"

namespace mangala::view {

/// The analysis board. `analysis.cpp` has what it does, and `analysis_drawing.cpp` how it looks.
class AnalysisScreen final : public Screen {
 public:
  AnalysisScreen(Context& context, Study study, const BoardOpening& opening);

  [[nodiscard]] const Study& study() const { return study_; }

  void draw(Ui& ui) override;
  void update(double seconds) override;
  [[nodiscard]] std::optional<double> next_frame_in() const override;
  bool intercept(const Input& input, Controls& controls) override;
  void handle(const Input& input) override;
  bool catch_up() override;
  void pause() override { study_.save_place(); }
  void leave() override { study_.save_place(); }

 private:
  [[nodiscard]] const MoveTree& tree() const { return study_.tree(); }
  [[nodiscard]] const Position& position() const { return study_.game().position(); }

  /// Follows a change of position. `sows` shows the last move stone by stone.
  void show(bool sows = false);
  void go_to(MoveTree::Node node);
  void go_aside(int steps);
  void tap(Hole hole);
  void edit(const Study::Edit& change, bool sows = false);
  void start_board(const MoveTree& moves, MoveTree::Node node);
  void load(const std::string& text);
  void change_rules(const RuleSet& rules);
  void ask_for_comment();
  void ask_to_remove();
  void copy();
  void open_menu();

  [[nodiscard]] Action goer(MoveTree::Node node);
  [[nodiscard]] std::vector<Button> step_buttons();
  [[nodiscard]] std::vector<Button> edit_buttons();
  [[nodiscard]] BoardPicture picture() const;
  void draw_tabs(Ui& ui, Rect& panel);
  void draw_words(Ui& ui, Rect& column, bool in_full) const;
  void draw_moves(Ui& ui, Rect& column);
  void draw_values(Ui& ui, Rect& column);

  Study study_;
  /// While other rules are only being looked at: the board as it was under its own.
  std::optional<Study> original_;
  Side bottom_;
  SideNames names_;
  BoardPanel panel_;
  Message rules_name_;
  /// Why a tap did nothing, or what the last action led to.
  Message remark_;
  Animation animation_;
  std::vector<Position> unanswered_;
  bool wants_values_ = true;
  bool is_unanswered_ = false;
  Job<std::vector<PitValue>> valuing_;
  std::vector<PitValue> values_;
  bool has_new_words_ = false;
  bool has_scrolled_ = false;
  /// After Tab, the arrows move the focus and not through the moves.
  bool is_tabbing_ = false;
};

}  // namespace mangala::view
