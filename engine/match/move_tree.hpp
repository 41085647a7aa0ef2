#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "i18n/message.hpp"
#include "rules/written_move.hpp"

namespace mangala {

inline constexpr std::size_t most_tree_moves = 2000;
inline constexpr std::size_t longest_comment = 300;

/// The moves that were taken out of a tree because they cannot be played.
struct Misfits {
  int count = 0;
  /// Names the first of them, and why.
  Message cause;
};

/// A game with its variations and comments. A position's first continuation is its main line.
class MoveTree {
 public:
  /// The position after a move. Adding, promoting or removing a move renumbers the others.
  using Node = std::size_t;
  static constexpr Node root = 0;

  struct Entry {
    /// How many moves lead here.
    std::size_t depth = 0;
    WrittenMove move;
    Side mover = Side::South;
    std::string comment;

    bool operator==(const Entry&) const = default;
  };

  /// One item of the tree as it is written: a variation follows the move that it replaces.
  struct Token {
    enum class Kind : std::uint8_t { Move, Open, Close };

    Kind kind = Kind::Move;
    Node node = root;
  };

  explicit MoveTree(const GameRecord& game);

  [[nodiscard]] const RuleSet& rules() const { return rules_; }
  [[nodiscard]] const Position& start() const { return start_; }
  [[nodiscard]] std::size_t move_count() const { return entries_.size() - 1; }
  [[nodiscard]] const Entry& at(Node node) const { return entries_.at(node); }

  /// As the game's players count.
  [[nodiscard]] int number(Node node) const;
  /// The root is its own.
  [[nodiscard]] Node parent(Node node) const;
  [[nodiscard]] std::vector<Node> continuations(Node node) const;
  /// Where the main line from there ends.
  [[nodiscard]] Node end_of_line(Node node) const;
  /// The move and all that follow it, in any variation.
  [[nodiscard]] std::size_t branch_size(Node node) const;
  [[nodiscard]] bool is_on_main_line(Node node) const { return node <= end_of_line(root); }
  [[nodiscard]] std::vector<Pit> line_to(Node node) const;
  [[nodiscard]] GameRecord game_to(Node node) const;
  [[nodiscard]] GameRecord main_line() const { return game_to(end_of_line(root)); }
  /// As far along these moves as the tree goes.
  [[nodiscard]] Node follow(const std::vector<Pit>& line) const;
  [[nodiscard]] std::vector<Token> in_written_order() const;

  // Each of these changes nothing if it throws Error.

  /// Adds the move, unless it is there.
  Node play(Node from, Pit pit);
  /// The same for each move of a line from the start.
  Node play_line(const std::vector<Pit>& line);
  /// Adds a move with no look at the rules. `keep_legal_moves` must follow.
  Node add_unchecked(Node from, const WrittenMove& move);
  void set_comment(Node node, std::string_view words);
  /// Makes the line through the node the main one.
  void promote(Node node);
  /// With all that follows it. The root stays.
  void remove(Node node);
  Misfits keep_legal_moves();
  /// The opening position becomes that of the new rules; any other must be possible under them.
  Misfits change_rules(const RuleSet& rules);

  bool operator==(const MoveTree&) const = default;

 private:
  [[nodiscard]] std::optional<Node> after(Node from, Pit pit) const;
  [[nodiscard]] std::vector<Entry>::iterator place(Node node);
  void write_from(Node node, std::vector<Token>& tokens) const;

  RuleSet rules_;
  Position start_;
  /// Each comes just before its continuations, the main one first.
  std::vector<Entry> entries_ = {Entry()};
};

}  // namespace mangala
