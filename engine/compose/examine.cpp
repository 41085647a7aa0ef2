#include "compose/examine.hpp"

#include <algorithm>

#include "compose/games.hpp"
#include "rules/events.hpp"
#include "rules/position.hpp"
#include "search/assess.hpp"
#include "search/prover.hpp"

namespace mangala {
namespace {

constexpr std::uint64_t assessment_nodes = 3000;
/// A defence that lets more through than this does not feel like one.
constexpr int most_stones_conceded = 2;

/// A goal with its tracker and prover. The budgets that pick the puzzles count the general
/// prover's positions.
struct Search {
  Search(const RuleSet& rules, const Position& position, const Goal& goal, Meter& meter)
      : tracker(rules, position, goal), prover(tracker, meter, Prover::LongWins::General) {}

  std::vector<Pit> correct_moves(const GoalState& state) {
    std::vector<Pit> pits = prover.moves(state);
    std::erase_if(pits, [&](Pit pit) { return !prover.reaches(tracker.after(state, pit)); });
    return pits;
  }

  GoalTracker tracker;
  Prover prover;
};

/// The most that can be forced, if that is enough to be worth asking for.
std::optional<Goal> most_stones(const RuleSet& rules, const Position& position, Goal goal,
                                Meter& meter) {
  const int least = goal.moves.value_or(1) + (goal.type == GoalType::Gain ? 3 : 2);
  goal.stones = least;
  Search search(rules, position, goal, meter);
  GoalState state = search.tracker.start();
  while (search.prover.reaches(state)) {
    goal.stones = state.need++;
  }
  return state.need > least ? std::optional(goal) : std::nullopt;
}

std::optional<Goal> tightest_defence(const RuleSet& rules, const Position& position, Meter& meter) {
  if (threats(rules, position).empty()) {
    return std::nullopt;
  }
  for (int stones = 0; stones <= most_stones_conceded; ++stones) {
    const Goal goal{.type = GoalType::Defend, .stones = stones};
    Search search(rules, position, goal, meter);
    if (search.prover.reaches(search.tracker.start())) {
      return goal;
    }
  }
  return std::nullopt;
}

std::optional<Goal> goal_for(GoalType type, const RuleSet& rules, const Position& position,
                             int moves, Meter& meter) {
  const Goal goal{.type = type, .moves = moves};
  if (type == GoalType::Win) {
    return goal;
  }
  return type == GoalType::Defend ? tightest_defence(rules, position, meter)
                                  : most_stones(rules, position, goal, meter);
}

/// The highest of the pits that score best.
template <typename Score>
Pit favourite(const std::vector<Pit>& pits, Score score) {
  return *std::max_element(pits.rbegin(), pits.rend(),
                           [&](Pit left, Pit right) { return score(left) < score(right); });
}

PuzzleFeatures first_move_features(const RuleSet& rules, const Position& position, Pit key) {
  const PackedBoard board(position);
  const PackedRules packed(rules, board.stones_in_play());
  const std::vector<Pit> pits = legal_moves(rules, position);
  const auto gain = [&](Pit pit) {
    return packed.play(board, pit).gain[index_of(board.mover())];
  };
  const auto captured = [&](Pit pit) {
    return packed.play(board, pit).captured;
  };
  const auto glance = [&](Pit pit) {
    return worth_at_a_glance(packed, board, pit);
  };
  const auto tempts = [&](Pit pit) {
    return pit != key && (captured(pit) > 0 || packed.play(board, pit).fired(Rule::RepeatTurn) ||
                          glance(pit) >= glance(key));
  };
  // "The most stones" may be read as those banked or those captured, so both count.
  const Pit best_capture = favourite(pits, captured);
  const bool is_greedy =
      favourite(pits, gain) == key || (best_capture == key && captured(best_capture) > 0);
  return {.legal_moves = static_cast<int>(pits.size()),
          .tempting_moves = static_cast<int>(std::count_if(pits.begin(), pits.end(), tempts)),
          .found_by_greed = is_greedy,
          .found_by_highest_pit = pits.back() == key,
          .found_at_a_glance = favourite(pits, glance) == key};
}

void measure_line(Search& search, Puzzle& puzzle) {
  PuzzleFeatures& features = puzzle.features;
  GoalState state = search.tracker.start();
  Side previous = search.tracker.learner();
  for (const Move& move : puzzle.solution) {
    if (move.mover == search.tracker.learner()) {
      ++features.own_moves;
      features.interruptions += previous == move.mover ? 0 : 1;
      features.loose_moves += search.correct_moves(state).size() > 1 ? 1 : 0;
    }
    previous = move.mover;
    state = search.tracker.after(state, move.pit);
  }
}

/// The first moves that still fail when the goal is eased by one stone.
int count_clear_misses(Search& search) {
  GoalState eased = search.tracker.start();
  eased.need += search.tracker.type() == GoalType::Defend ? 1 : -1;
  return static_cast<int>(search.prover.moves(eased).size() - search.correct_moves(eased).size());
}

template <typename Value>
bool holds(const std::vector<Value>& values, Value value) {
  return std::find(values.begin(), values.end(), value) != values.end();
}

}  // namespace

std::optional<Puzzle> examine(const PuzzleRequest& request, const RuleSet& rules,
                              const Position& position, int moves, Meter& meter) {
  const std::size_t least_choice = request.difficulty == 1 ? 2 : 3;
  if (legal_moves(rules, position).size() < least_choice ||
      (request.theme && !looks_promising(*request.theme, rules, position))) {
    return std::nullopt;
  }
  const std::optional<Goal> goal = goal_for(request.goal, rules, position, moves, meter);
  if (!goal) {
    return std::nullopt;
  }
  Search search(rules, position, *goal, meter);
  const GoalState& start = search.tracker.start();
  if (search.prover.shortest(start) != moves || search.correct_moves(start).size() != 1) {
    return std::nullopt;
  }

  Puzzle puzzle{.position = position, .goal = *goal};
  puzzle.solution = play_line(rules, position, search.prover.main_line(start));
  puzzle.themes = find_themes(rules, goal->type, puzzle.solution);
  const bool loses = decided_winner(puzzle.solution.back().after) == opponent(start.board.mover());
  if (loses || (request.theme && !holds(puzzle.themes, *request.theme))) {
    return std::nullopt;
  }
  puzzle.features = first_move_features(rules, position, puzzle.solution.front().pit);
  measure_line(search, puzzle);
  if (request.difficulty && request.difficulty != estimate_difficulty(puzzle.features)) {
    return std::nullopt;
  }
  if (goal->type != GoalType::Win) {
    puzzle.features.costly_moves = count_clear_misses(search);
  }
  return puzzle;
}

std::uint64_t weigh_wrong_moves(const RuleSet& rules, Puzzle& puzzle) {
  const std::uint64_t nodes = assessment_nodes * static_cast<unsigned>(puzzle.features.own_moves);
  for (const MoveValue& value : look_ahead({rules, puzzle.position}, {nodes})) {
    const GameResult result = value.outlook.result.value_or(result_of_margin(value.outlook.margin));
    if (value.pit != puzzle.solution.front().pit && result != GameResult::Win) {
      ++puzzle.features.costly_moves;
    }
  }
  return nodes;
}

}  // namespace mangala
