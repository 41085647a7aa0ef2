#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "i18n/message.hpp"
#include "lesson/answer.hpp"
#include "mangala/rules.hpp"

namespace mangala {

/// What a setup step asks for: a board on which the side to move can use the rule, or with no rule
/// the opening position. Every board given to it is possible but for an empty row.
class WantedBoard {
 public:
  WantedBoard(const RuleSet& rules, std::optional<Rule> rule) : rules_(rules), rule_(rule) {}

  /// A rule cannot be tried while a row is empty, since that is a finished game.
  [[nodiscard]] bool can_judge(const Position& board) const;
  [[nodiscard]] bool is_met_by(const Position& board) const;
  /// The first of the board's moves that uses the rule.
  [[nodiscard]] std::optional<Move> proof_on(const Position& board) const;
  /// A right board with the same castles, and few stones changed.
  [[nodiscard]] std::optional<Position> nearest_to(const Position& board) const;

  /// What is wrong with a board that can be judged.
  [[nodiscard]] Message objection_to(const Position& board) const;

 private:
  RuleSet rules_;
  std::optional<Rule> rule_;
};

std::vector<Hole> differing_holes(const Position& one, const Position& other);
/// "your pit 3 (5 stones) and your store (1 stone)". Past `most`, the holes are only counted.
Message describe_holes(const Position& board, const std::vector<Hole>& holes, std::size_t most);
/// "your pits 0 4 1, your opponent's 2 0 0", and the stores unless they are empty.
Message describe_board(const Position& board);

Placed stones_of(const Position& board);
/// Empty if the stones do not fit the board's holes and castles.
std::optional<Position> board_with(const Placed& placed, Position board);

}  // namespace mangala
