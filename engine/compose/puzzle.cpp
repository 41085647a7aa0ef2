#include "compose/puzzle.hpp"

#include <algorithm>
#include <array>

#include "lesson/question.hpp"
#include "lesson/steps/task.hpp"
#include "mangala/notation.hpp"
#include "rules/position.hpp"

namespace mangala {

int estimate_difficulty(const PuzzleFeatures& features) {
  constexpr std::array<int, 4> most_points{3, 6, 9, 12};
  const int points = features.own_moves + features.interruptions +
                     std::min(features.tempting_moves, 3) + (features.found_by_greed ? 0 : 1) +
                     (features.found_at_a_glance ? 0 : 2);
  const auto* const level = std::lower_bound(most_points.begin(), most_points.end(), points);
  return 1 + static_cast<int>(level - most_points.begin());
}

int merit(const PuzzleFeatures& features) {
  const int wrong_moves = features.legal_moves - 1;
  const int sharpness = 8 * features.costly_moves / wrong_moves;
  const int looseness = 4 * features.loose_moves / std::max(1, features.own_moves - 1);
  return sharpness - looseness + std::min(wrong_moves, 4) + std::min(features.tempting_moves, 2) +
         (features.found_by_greed ? 0 : 2);
}

Step puzzle_step(const Puzzle& puzzle, const RuleSet& rules) {
  TaskStep task{.goal = GoalSpec{puzzle.goal}, .difficulty = estimate_difficulty(puzzle.features)};
  for (const PuzzleTheme theme : puzzle.themes) {
    task.themes.push_back(puzzle_theme_names.of(theme));
  }
  Step step{.position = to_string(puzzle.position), .body = std::move(task)};
  const StepPlan plan{.rules = rules,
                      .start = puzzle.position,
                      .proof = Proof{.goal = puzzle.goal},
                      .playable = true};
  step.id = question_id(step, plan);
  return step;
}

std::string pit_pattern(const Position& position) {
  const Side mover = position.to_move().value_or(Side::South);
  std::string pattern;
  for (const Side side : {mover, opponent(mover)}) {
    for (const Pit pit : row_pits(position.pits())) {
      const Hole hole(side, pit);
      pattern += position.is_castle(hole) ? "K" : std::to_string(position.stones(hole));
      pattern += ',';
    }
  }
  return pattern;
}

}  // namespace mangala
