#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "draw/board.hpp"
#include "editor/ui/context.hpp"

// The board that the tabs of the stage show, and what the mouse does on it.

namespace mangala::editor {

/// What the mouse did on the board in this frame.
struct BoardGestures {
  std::optional<Hole> hovered;
  std::optional<Hole> clicked;
  std::optional<Hole> right_clicked;
  std::optional<std::pair<Hole, Hole>> dragged;
  int notches = 0;

  /// The clicked pit, if it is a legal move.
  [[nodiscard]] std::optional<Pit> move_in(const RuleSet& rules, const Position& position) const;
};

/// A word on what one move does, shown at its pit.
struct Chip {
  Move move;
  bool lit = false;
  Sign sign = Sign::None;
};

enum class Dragging : std::uint8_t { Nothing, Stone, Arrow };

struct BoardScene {
  Position position;
  std::vector<Mark> marks;
  std::vector<Highlight> highlights;
  std::vector<Chip> chips;
  Dragging dragging = Dragging::Nothing;
  /// Rows of controls to leave room for underneath.
  float rows_below = 2;
};

/// A chip for each legal move; none if the position is impossible under the rules.
std::vector<Chip> chips_for(const RuleSet& rules, const Position& position);
/// The step's first board with its marks, and with the moves that are its answer lit.
BoardScene opening_scene(const Context& context);

/// The player's board, with labels that suit the editor's dark panels.
view::Theme board_theme();
BoardGestures show_board(Context& context, const BoardScene& scene);
/// A line of help under the board.
void show_hint(Context& context, const Message& words, view::Color color = palette::soft);

/// "You 4" or "Opponent 2".
Message short_move_name(const Move& move, Side learner);

}  // namespace mangala::editor
