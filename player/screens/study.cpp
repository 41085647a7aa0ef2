#include "screens/study.hpp"

#include <algorithm>

#include "base/stable_hash.hpp"
#include "mangala/notation.hpp"
#include "match/tree_text.hpp"

namespace mangala::view {

Study::Study(Context& context, std::string id, MoveTree tree)
    : context_(&context), id_(std::move(id)), tree_(std::move(tree)), game_(tree_.game_to(node_)) {
  catch_up();
}

void Study::go_to(MoveTree::Node node) {
  has_moved_ = has_moved_ || node != node_;
  node_ = node;
  game_ = tree_.game_to(node);
}

bool Study::catch_up() {
  const std::map<std::string, LoggedBoard>& boards = context_->archive().log().boards;
  const auto stored = boards.find(id_);
  if (context_->class_mode || stored == boards.end() || stored->second.time == saved_at_ ||
      stored->second.text.empty()) {
    return false;
  }
  const bool is_first = std::exchange(saved_at_, stored->second.time) == 0;
  try {
    MoveTree tree = parse_tree(stored->second.text);
    const std::vector<Pit> line = is_first ? parse_moves(stored->second.shown) : game_.pits();
    if (!is_first && tree == tree_) {
      return false;
    }
    tree_ = std::move(tree);
    go_to(tree_.follow(line));
    has_moved_ = false;
  } catch (const Error& error) {
    // What cannot be read is left alone.
    id_ = new_board_id(*context_);
    saved_at_ = 0;
    context_->tell(msg("notice.damaged"), message_of(error));
  }
  return true;
}

void Study::edit(const Edit& change) {
  const std::vector<Pit> line = game_.pits();
  context_->archive().refresh();
  catch_up();
  MoveTree changed = tree_;
  // Another window may have removed the moves that this edit is about.
  const MoveTree::Node node = change(changed, changed.play_line(line));
  const bool differs = changed != tree_;
  if (differs && tree_text(changed).size() > longest_tree_text) {
    throw Error(msg("tree.too-long"));
  }
  tree_ = std::move(changed);
  go_to(node);
  if (differs) {
    is_edited_ = true;
    save();
  }
}

void Study::save() {
  has_moved_ = false;
  if (!context_->class_mode) {
    saved_at_ = context_->archive().write_board(
        id_, {.text = tree_text(tree_), .shown = to_string(game_.pits())});
  }
}

void Study::save_place() {
  if (!has_moved_ || saved_at_ == 0) {
    return;
  }
  context_->archive().refresh();
  const std::map<std::string, LoggedBoard>& boards = context_->archive().log().boards;
  if (const auto stored = boards.find(id_);
      stored != boards.end() && stored->second.time == saved_at_) {
    save();
  }
}

std::vector<std::string> saved_boards(Context& context) {
  std::multimap<std::int64_t, std::string> by_age;
  for (const auto& [id, board] : context.archive().log().boards) {
    if (!board.text.empty() && id != copied_game_id && !context.class_mode) {
      by_age.emplace(-board.time, id);
    }
  }
  std::vector<std::string> ids;
  ids.reserve(by_age.size());
  for (const auto& board : by_age) {
    ids.push_back(board.second);
  }
  return ids;
}

std::string new_board_id(Context& context) {
  return stable_hash(std::to_string(context.host().random_seed()));
}

}  // namespace mangala::view
