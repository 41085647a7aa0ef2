#pragma once

#include <functional>
#include <string>

#include "match/move_tree.hpp"
#include "screens/context.hpp"

namespace mangala::view {

/// The id under which a game that is being copied from a wooden board waits in the log.
inline constexpr const char* copied_game_id = "wood";

/// The moves on an analysis board and the place among them, saved as they change. A board that
/// has only been looked at is not saved.
class Study {
 public:
  /// Changes the tree at the node, and returns the node to show. It may throw Error.
  using Edit = std::function<MoveTree::Node(MoveTree& tree, MoveTree::Node node)>;

  /// What the log has under the id takes the place of `tree`.
  Study(Context& context, std::string id, MoveTree tree);

  [[nodiscard]] const MoveTree& tree() const { return tree_; }
  [[nodiscard]] MoveTree::Node node() const { return node_; }
  /// Up to the node.
  [[nodiscard]] const GameRecord& game() const { return game_; }
  [[nodiscard]] bool is_edited() const { return is_edited_; }

  void go_to(MoveTree::Node node);
  /// Changes nothing if it throws Error.
  void edit(const Edit& change);
  void save();
  void save_place();
  /// Takes in another window's changes. Returns whether there were any.
  bool catch_up();

 private:
  Context* context_;
  std::string id_;
  MoveTree tree_;
  MoveTree::Node node_ = MoveTree::root;
  GameRecord game_;
  std::int64_t saved_at_ = 0;
  bool is_edited_ = false;
  bool has_moved_ = false;
};

/// The ids of the log's analysis boards, the latest first.
std::vector<std::string> saved_boards(Context& context);
std::string new_board_id(Context& context);

}  // namespace mangala::view
