#pragma once

#include <optional>
#include <string>
#include <vector>

#include "match/move_tree.hpp"
#include "pack/model.hpp"

namespace mangala::editor {

/// Moves of an analysis board, to make a step of.
struct BoardLine {
  GameRecord game;
  /// How many of the board's moves come before it.
  std::size_t moves_before = 0;
  /// The comment on its first position, and then one for each move.
  std::vector<std::string> comments;
};

/// From the node to the end of its line; at the end of a line, all of that line.
struct LineExtent {
  LineExtent(const MoveTree& tree, MoveTree::Node node);

  MoveTree::Node last;
  MoveTree::Node first;
  std::size_t moves_before;
  /// No more than a step can hold.
  std::size_t moves;
};

BoardLine line_at(const MoveTree& tree, MoveTree::Node node);

/// The comments become the text and the captions.
Step demo_of(const BoardLine& line);

/// The prover has confirmed that the line's first move reaches the goal, and that some other move
/// does not. The budget is for each goal that is tried. Empty if there is no such goal.
std::optional<Step> task_of(const BoardLine& line, Budget budget);

}  // namespace mangala::editor
