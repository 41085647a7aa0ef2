#include "editor/core/line_step.hpp"

#include <algorithm>

#include "editor/core/commands.hpp"
#include "lesson/steps/demo.hpp"
#include "lesson/steps/task.hpp"
#include "pack/limits.hpp"
#include "rules/events.hpp"

namespace mangala::editor {
namespace {

/// Longer tasks are too hard to see through, and to prove.
constexpr int longest_line_win = 8;
constexpr int longest_line_haul = 4;

/// What the line achieves for its first player, the most telling first.
std::vector<Goal> goals_shown_by(const GameRecord& game) {
  const Move& first = game.moves().front();
  std::vector<Goal> wins;
  std::vector<Goal> captures;
  std::vector<Goal> gains;
  int moves = 0;
  int captured = 0;
  for (const Move& move : game.moves()) {
    const bool is_own = move.mover == first.mover;
    moves += is_own ? 1 : 0;
    if (wins.empty() && moves <= longest_line_win && decided_winner(move.after) == first.mover) {
      wins.push_back({.moves = moves});
    }
    if (!is_own || moves > longest_line_haul) {
      continue;
    }
    captured += captured_by(move);
    if (captured_by(move) > 0) {
      captures.insert(captures.begin(),
                      {.type = GoalType::Capture, .moves = moves, .stones = captured});
    }
    gains.insert(gains.begin(), {.type = GoalType::Gain, .moves = moves});
  }
  std::vector<Goal> goals = wins;
  goals.insert(goals.end(), captures.begin(), captures.end());
  for (const Rule rule : first.fired) {
    goals.push_back({.type = GoalType::Rule, .rule = rule});
  }
  if (!threats(game.rules(), game.start()).empty()) {
    goals.push_back({.type = GoalType::Defend});
  }
  goals.push_back({.type = GoalType::Best});
  goals.push_back({.type = GoalType::Best, .margin = true});
  goals.insert(goals.end(), gains.begin(), gains.end());
  return goals;
}

bool singles_out_first_move(const GameRecord& game, const Goal& goal, Budget budget) {
  try {
    const Proof proof = prove(game.rules(), game.start(), goal, budget);
    const std::vector<Pit>& right = proof.correct_moves;
    return proof.reachable == Answer::Yes && proof.shortest > 0 && proof.undecided_moves.empty() &&
           std::count(right.begin(), right.end(), game.moves().front().pit) > 0 &&
           right.size() < legal_moves(game.rules(), game.start()).size();
  } catch (const Error&) {
    // Such as a win in a game that is decided already.
    return false;
  }
}

Text text_of(const std::string& comment) {
  return comment.empty() ? Text() : Text::plain(comment);
}

}  // namespace

LineExtent::LineExtent(const MoveTree& tree, MoveTree::Node node)
    : last(tree.end_of_line(node)),
      first(node == last ? MoveTree::root : node),
      moves_before(tree.at(first).depth),
      moves(std::min(tree.at(last).depth - moves_before, limits::moves)) {}

BoardLine line_at(const MoveTree& tree, MoveTree::Node node) {
  const auto [last, first, moves_before, moves] = LineExtent(tree, node);
  BoardLine line{GameRecord(tree.rules(), tree.game_to(first).position()), moves_before};
  std::vector<MoveTree::Node> nodes;
  for (MoveTree::Node each = last; each != first; each = tree.parent(each)) {
    nodes.insert(nodes.begin(), each);
  }
  nodes.resize(moves);
  line.comments.push_back(tree.at(first).comment);
  for (const MoveTree::Node each : nodes) {
    line.game.play(tree.at(each).move.pit);
    line.comments.push_back(tree.at(each).comment);
  }
  return line;
}

Step demo_of(const BoardLine& line) {
  Step step = demo_of(line.game);
  step.id = "demo";
  step.text = text_of(line.comments.front());
  std::vector<Text>& captions = step.body.get<DemoStep>().captions;
  for (std::size_t move = 1; move < line.comments.size(); ++move) {
    if (!line.comments[move].empty()) {
      captions.resize(move);
      captions.back() = text_of(line.comments[move]);
    }
  }
  return step;
}

std::optional<Step> task_of(const BoardLine& line, Budget budget) {
  for (const Goal& goal : goals_shown_by(line.game)) {
    if (singles_out_first_move(line.game, goal, budget)) {
      Step step = demo_of(line);
      step.id = "task";
      step.body = TaskStep{.goal = GoalSpec{.goal = goal}, .success = text_of(line.comments.at(1))};
      return step;
    }
  }
  return std::nullopt;
}

}  // namespace mangala::editor
