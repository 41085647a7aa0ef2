#include "match/move_tree.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "base/unicode.hpp"

namespace mangala {

MoveTree::MoveTree(const GameRecord& game) : rules_(game.rules()), start_(game.start()) {
  for (const Move& move : game.moves()) {
    entries_.push_back({entries_.size(), as_written(rules_, move), move.mover});
  }
}

std::vector<MoveTree::Entry>::iterator MoveTree::place(Node node) {
  return entries_.begin() + static_cast<std::ptrdiff_t>(node);
}

int MoveTree::number(Node node) const {
  return move_number(rules_, start_, at(node).depth - 1);
}

MoveTree::Node MoveTree::parent(Node node) const {
  const std::size_t depth = at(node).depth;
  while (node != root && at(node).depth >= depth) {
    --node;
  }
  return node;
}

std::size_t MoveTree::branch_size(Node node) const {
  Node end = node + 1;
  while (end < entries_.size() && at(end).depth > at(node).depth) {
    ++end;
  }
  return end - node;
}

std::vector<MoveTree::Node> MoveTree::continuations(Node node) const {
  std::vector<Node> nodes;
  for (Node next = node + 1; next < entries_.size() && at(next).depth > at(node).depth; ++next) {
    if (at(next).depth == at(node).depth + 1) {
      nodes.push_back(next);
    }
  }
  return nodes;
}

MoveTree::Node MoveTree::end_of_line(Node node) const {
  while (node + 1 < entries_.size() && at(node + 1).depth > at(node).depth) {
    ++node;
  }
  return node;
}

std::vector<Pit> MoveTree::line_to(Node node) const {
  std::vector<Pit> line(at(node).depth);
  for (; node != root; node = parent(node)) {
    line[at(node).depth - 1] = at(node).move.pit;
  }
  return line;
}

GameRecord MoveTree::game_to(Node node) const {
  GameRecord game(rules_, start_);
  game.play_all(line_to(node));
  return game;
}

std::optional<MoveTree::Node> MoveTree::after(Node from, Pit pit) const {
  for (const Node next : continuations(from)) {
    if (at(next).move.pit == pit) {
      return next;
    }
  }
  return std::nullopt;
}

MoveTree::Node MoveTree::follow(const std::vector<Pit>& line) const {
  Node node = root;
  for (const Pit pit : line) {
    const std::optional<Node> next = after(node, pit);
    if (!next) {
      break;
    }
    node = *next;
  }
  return node;
}

void MoveTree::write_from(Node node, std::vector<Token>& tokens) const {
  for (std::vector<Node> next = continuations(node); !next.empty();
       next = continuations(next.front())) {
    tokens.push_back({Token::Kind::Move, next.front()});
    for (std::size_t other = 1; other < next.size(); ++other) {
      tokens.push_back({Token::Kind::Open});
      tokens.push_back({Token::Kind::Move, next[other]});
      write_from(next[other], tokens);
      tokens.push_back({Token::Kind::Close});
    }
  }
}

std::vector<MoveTree::Token> MoveTree::in_written_order() const {
  std::vector<Token> tokens;
  write_from(root, tokens);
  return tokens;
}

MoveTree::Node MoveTree::play(Node from, Pit pit) {
  const Move move = game_to(from).play(pit);
  const Node node = add_unchecked(from, as_written(rules_, move));
  entries_[node].mover = move.mover;
  return node;
}

MoveTree::Node MoveTree::play_line(const std::vector<Pit>& line) {
  MoveTree longer = *this;
  Node node = follow(line);
  for (std::size_t depth = at(node).depth; depth < line.size(); ++depth) {
    node = longer.play(node, line[depth]);
  }
  *this = std::move(longer);
  return node;
}

MoveTree::Node MoveTree::add_unchecked(Node from, const WrittenMove& move) {
  if (const std::optional<Node> known = after(from, move.pit)) {
    return *known;
  }
  if (move_count() >= most_tree_moves) {
    throw Error(msg("tree.too-many-moves").with("count", static_cast<int>(most_tree_moves)));
  }
  const Node node = from + branch_size(from);
  entries_.insert(place(node), {at(from).depth + 1, move});
  return node;
}

void MoveTree::set_comment(Node node, std::string_view words) {
  std::string comment = on_one_line(words);
  if (count_characters(comment) > longest_comment) {
    throw Error(msg("tree.long-comment").with("count", static_cast<int>(longest_comment)));
  }
  entries_.at(node).comment = std::move(comment);
}

void MoveTree::promote(Node node) {
  while (node != root) {
    const Node above = parent(node);
    std::rotate(place(above + 1), place(node), place(node + branch_size(node)));
    node = above;
  }
}

void MoveTree::remove(Node node) {
  entries_.erase(place(std::max<Node>(node, 1)), place(node + branch_size(node)));
}

Misfits MoveTree::keep_legal_moves() {
  Misfits misfits;
  GameRecord game(rules_, start_);
  for (Node node = 1; node < entries_.size();) {
    while (game.moves().size() >= at(node).depth) {
      game.take_back();
    }
    try {
      const Move& played = play_as_written(game, at(node).move);
      entries_[node].move = as_written(rules_, played);
      entries_[node].mover = played.mover;
      ++node;
    } catch (const Error& error) {
      if (misfits.count == 0) {
        misfits.cause = msg(is_on_main_line(node) ? "move.numbered" : "tree.in-variation")
                            .with("index", number(node))
                            .with("reason", message_of(error));
      }
      misfits.count += static_cast<int>(branch_size(node));
      remove(node);
    }
  }
  return misfits;
}

Misfits MoveTree::change_rules(const RuleSet& rules) {
  Position opening = start_position(rules_);
  opening.set_to_move(start_.to_move());
  Position start = start_ == opening ? start_position(rules) : start_;
  start.set_to_move(start_.to_move());
  validate(start, rules);
  rules_ = rules;
  start_ = start;
  for (Entry& entry : entries_) {
    entry.move = {entry.move.pit};
  }
  return keep_legal_moves();
}

}  // namespace mangala
