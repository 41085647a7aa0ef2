#pragma once

#include <vector>

#include "mangala/rules.hpp"

namespace mangala {

/// A whole game's moves. It adds the one rule that needs the past: when a position has had
/// its `occurrences` the game ends, and each player keeps their own row.
class GameRecord {
 public:
  GameRecord(const RuleSet& rules, const Position& start) : rules_(rules), start_(start) {}

  /// Throws Error if the move is illegal.
  const Move& play(Pit pit);
  /// Throws Error, which names the move that is illegal by its place in the list.
  void play_all(const std::vector<Pit>& pits);
  void take_back() { moves_.pop_back(); }

  [[nodiscard]] const RuleSet& rules() const { return rules_; }
  [[nodiscard]] const Position& start() const { return start_; }
  [[nodiscard]] const Position& position() const;
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
  [[nodiscard]] std::vector<Pit> pits() const;

 private:
  RuleSet rules_;
  Position start_;
  std::vector<Move> moves_;
};

bool ended_by_repetition(const Move& move);

}  // namespace mangala
