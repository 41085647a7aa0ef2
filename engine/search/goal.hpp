#pragma once

#include <cstdint>

#include "search/goal_table.hpp"

namespace mangala {

/// Empty for a Defend goal, or one of one turn, that sets none.
std::optional<int> move_limit(const Goal& goal);
bool asks_for_the_most(const Goal& goal);

/// Throws Error if the goal's numbers are out of range.
void validate(const Goal& goal, const RuleSet& rules);

/// For Best, Met only says that the moves are made: the prover tells whether they were right.
enum class Standing : std::uint8_t { Open, Met, Failed };

/// A board part of the way to a goal.
struct GoalState {
  PackedBoard board;
  /// What is still to be achieved; for Defend, how many more stones the opponent may gain.
  int need = 0;
  int moves_left = 0;
  Standing standing = Standing::Open;
};

/// Follows moves by a goal's row, and says when it is met and when it has failed.
class GoalTracker {
 public:
  /// The learner is the side to move.
  GoalTracker(const RuleSet& rules, const Position& start, const Goal& goal);

  [[nodiscard]] const GoalState& start() const { return start_; }
  [[nodiscard]] Side learner() const { return learner_; }
  [[nodiscard]] GoalType type() const { return goal_.type; }
  [[nodiscard]] bool is_one_turn() const { return goal_.one_turn; }
  [[nodiscard]] const RuleSet& rules() const { return rules_.rules(); }
  [[nodiscard]] int pits() const { return rules_.rules().pits; }

  [[nodiscard]] bool can_play(const GoalState& state, Pit pit) const {
    return rules_.can_play(state.board, pit);
  }
  [[nodiscard]] PackedMove play(const GoalState& state, Pit pit) const {
    return rules_.play(state.board, pit);
  }
  [[nodiscard]] GoalState after(const GoalState& state, Pit pit, const PackedMove& move) const;
  [[nodiscard]] GoalState after(const GoalState& state, Pit pit) const;
  [[nodiscard]] GoalState after(const std::vector<Pit>& line) const;

  /// True if too few stones are left in play for any moves to reach the goal.
  [[nodiscard]] bool is_hopeless(const GoalState& state) const;

 private:
  PackedRules rules_;
  Goal goal_;
  Side learner_;
  GoalState start_;
};

}  // namespace mangala
