#include "search/prove.hpp"

#include <algorithm>

#include "i18n/message.hpp"
#include "rules/position.hpp"
#include "search/exact.hpp"
#include "search/prover.hpp"

namespace mangala {
namespace {

/// The largest `stones` with which a Capture or Gain goal can be forced.
int most_stones(const RuleSet& rules, const Position& position, Goal goal, Meter& meter) {
  goal.stones = 1;
  const GoalTracker tracker(rules, position, goal);
  Prover prover(tracker, meter);
  GoalState state = tracker.start();
  while (prover.reaches(state)) {
    ++state.need;
  }
  return state.need - 1;
}

/// How many of the stones on the board keep the best result. In a lost game there is none to keep,
/// so the margin counts.
int stones_to_keep(const RuleSet& rules, const Position& position, const Goal& goal, Meter& meter) {
  const PackedBoard board(position);
  ExactSearch search(rules, board, meter);
  const std::optional<int> need =
      goal.margin ? std::nullopt : search.need_for_best_result(position);
  return need ? *need : search.share(board);
}

void find_fastest(const GoalTracker& tracker, Prover& prover, Proof& proof) {
  const std::optional<int> shortest = prover.shortest(tracker.start());
  if (!shortest) {
    proof.reachable = Answer::No;
    return;
  }
  std::vector<Pit> fastest;
  GoalState tight = tracker.start();
  tight.moves_left = *shortest;
  for (const Pit pit : prover.moves(tight)) {
    if (*shortest > 0 && prover.reaches(tracker.after(tight, pit))) {
      fastest.push_back(pit);
    }
  }
  proof.main_line = prover.main_line(tight);
  proof.fastest_moves = std::move(fastest);
  proof.shortest = *shortest;
  proof.reachable = Answer::Yes;
}

void find_correct(const GoalTracker& tracker, Prover& prover, Proof& proof) {
  const std::vector<Pit>& fastest = proof.fastest_moves;
  for (const Pit pit : prover.moves(tracker.start())) {
    try {
      if (std::find(fastest.begin(), fastest.end(), pit) != fastest.end() ||
          prover.reaches(tracker.after(tracker.start(), pit))) {
        proof.correct_moves.push_back(pit);
      }
    } catch (const SearchStopped&) {
      proof.undecided_moves.push_back(pit);
    }
  }
}

enum class Extent : std::uint8_t { FastestMoves, AllMoves };

Proof run(const RuleSet& rules, const Position& position, const Goal& goal, Budget budget,
          Extent extent) {
  require_playable(rules, position);
  validate(goal, rules);
  if (goal.type == GoalType::Best && can_cycle(rules, PackedBoard(position))) {
    throw Error(msg("goal.best.can-cycle"));
  }
  Proof proof{.goal = goal};
  Meter meter(budget);
  try {
    if (asks_for_the_most(goal)) {
      proof.goal.stones = most_stones(rules, position, goal, meter);
    } else if (goal.type == GoalType::Best) {
      proof.goal.stones = stones_to_keep(rules, position, goal, meter);
    }
    const GoalTracker tracker(rules, position, proof.goal);
    Prover prover(tracker, meter);
    find_fastest(tracker, prover, proof);
    if (extent == Extent::AllMoves && proof.shortest > 0) {
      find_correct(tracker, prover, proof);
    }
  } catch (const SearchStopped&) {
    proof.reachable = Answer::Undecided;
  }
  proof.nodes = meter.nodes();
  return proof;
}

}  // namespace

Proof prove(const RuleSet& rules, const Position& position, const Goal& goal, Budget budget) {
  return run(rules, position, goal, budget, Extent::AllMoves);
}

Proof prove_fastest(const RuleSet& rules, const Position& position, const Goal& goal,
                    Budget budget) {
  return run(rules, position, goal, budget, Extent::FastestMoves);
}

Answer can_force_win(const RuleSet& rules, const Position& position, Side side, Budget budget) {
  if (decided_winner(position) || !position.to_move()) {
    return decided_winner(position) == side ? Answer::Yes : Answer::No;
  }
  if (const PackedBoard board(position); ExactSearch::is_worth_trying(rules, board)) {
    // Too few for the solver to build its tables, for which a lesson has no memory to spare.
    constexpr std::uint64_t brief_nodes = 12'000;
    Meter brief({std::min(budget.nodes, brief_nodes), budget.cancel});
    try {
      const int need = stones_to_win(position) - position.store(side);
      return ExactSearch(rules, board, brief).can_get(board, side, need) ? Answer::Yes : Answer::No;
    } catch (const SearchStopped&) {
      // What the solver cannot settle, the prover settles soon or not at all.
      budget.nodes /= 10;
    }
  }
  Position own_turn = position;
  own_turn.set_to_move(side);
  const GoalTracker tracker(rules, own_turn, Goal{.moves = max_goal_moves});
  GoalState state = tracker.start();
  state.board = PackedBoard(position);
  Meter meter(budget);
  try {
    return Prover(tracker, meter).shortest(state) ? Answer::Yes : Answer::No;
  } catch (const SearchStopped&) {
    return Answer::Undecided;
  }
}

}  // namespace mangala
