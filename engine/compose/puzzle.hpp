#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "compose/themes.hpp"
#include "pack/model.hpp"

namespace mangala {

constexpr bool can_compose(GoalType goal) {
  return goal == GoalType::Win || goal == GoalType::Capture || goal == GoalType::Gain ||
         goal == GoalType::Defend;
}

inline constexpr int longest_puzzle = 10;
inline constexpr int most_puzzles = 10'000;

/// What to compose. Whatever is empty is left to the composer.
struct PuzzleRequest {
  RulesSpec rules;
  /// Win, Capture, Gain or Defend.
  GoalType goal = GoalType::Win;
  /// The learner's own moves in the solution, from 1 to `longest_puzzle`.
  std::optional<int> moves;
  std::optional<PuzzleTheme> theme;
  std::optional<int> difficulty;
  /// Stones in the pits of both rows.
  int least_stones = 0;
  int most_stones = max_stones;
  int count = 20;
  std::uint64_t seed = 1;
  /// Each puzzle is the best of this many that meet the request.
  int best_of = 3;
  /// Puzzles that are not sharp are taken only if the effort runs out.
  bool holds_out_for_sharp = false;
  /// The most positions to search in all. Without it, the limit grows with `count` and `moves`.
  std::optional<std::uint64_t> effort;
};

/// What can be measured of a puzzle.
struct PuzzleFeatures {
  int own_moves = 0;
  /// The opponent's turns that come between the learner's moves.
  int interruptions = 0;
  int legal_moves = 0;
  /// Wrong first moves that capture, earn a repeat turn, or look as good at a glance.
  int tempting_moves = 0;
  /// Wrong first moves after which the game is, by a short search, no longer won; for the other
  /// goals, those that miss it by two stones or more.
  int costly_moves = 0;
  /// The learner's later moves at which more than one pit reaches the goal.
  int loose_moves = 0;
  bool found_by_greed = false;
  bool found_by_highest_pit = false;
  bool found_at_a_glance = false;

  /// True if at least half of the wrong first moves are costly.
  [[nodiscard]] bool is_sharp() const { return 2 * costly_moves >= legal_moves - 1; }
};

struct Puzzle {
  Position position;
  Goal goal;
  /// The moves that lead to the position from the start.
  std::vector<Pit> history;
  /// The main line.
  std::vector<Move> solution;
  std::vector<PuzzleTheme> themes;
  PuzzleFeatures features;
};

/// From 1 to 5. An estimate: docs/puzzles.md gives the method.
int estimate_difficulty(const PuzzleFeatures& features);

/// Higher for a puzzle that is more worth solving.
int merit(const PuzzleFeatures& features);

/// A task whose id is its question id. It names no rules, so its lesson or pack must.
Step puzzle_step(const Puzzle& puzzle, const RuleSet& rules);

/// The pits as the side to move sees them. Positions that differ only in their stores, or in
/// which side is which, have the same pattern.
std::string pit_pattern(const Position& position);

}  // namespace mangala
