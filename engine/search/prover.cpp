#include "search/prover.hpp"

#include <array>

#include "rules/position.hpp"

namespace mangala {
namespace {

/// A shorter search is over before WinSearch has cleared its table.
constexpr int shortest_long_win = 5;
constexpr int longest_quick_search = 6;
/// Up to this length, trying the longest first costs little if there is a win and saves all the
/// shorter searches if there is none.
constexpr int longest_win_to_try_first = 10;

struct Child {
  GoalState state;
  int promise = 0;
};

/// Good moves for either side tend to bank stones, keep the turn and give nothing away.
int promise(const PackedMove& move, Side mover) {
  return 2 * move.net_gain(mover) + (move.fired(Rule::RepeatTurn) ? 3 : 0);
}

}  // namespace

Prover::Prover(const GoalTracker& tracker, Meter& meter, LongWins way)
    : tracker_(tracker), meter_(meter), way_(way) {
  if (tracker.type() == GoalType::Best) {
    exact_ = std::make_unique<ExactSearch>(tracker.rules(), tracker.start().board, meter);
  }
}

bool Prover::reaches(const GoalState& state) {
  if (exact_) {
    return exact_->can_get(state.board, tracker_.learner(), state.need);
  }
  if (state.standing != Standing::Open) {
    return state.standing == Standing::Met;
  }
  if (tracker_.is_hopeless(state)) {
    return false;
  }
  if (is_long_win(state)) {
    if (!long_wins_) {
      long_wins_ = WinSearch::make(tracker_, meter_);
    }
    return long_wins_->reaches(state);
  }
  if (const std::optional<bool> known = table_.find(state)) {
    return *known;
  }
  const bool result = search(state);
  table_.remember(state, result);
  return result;
}

bool Prover::is_long_win(const GoalState& state) const {
  return way_ == LongWins::Fast && tracker_.type() == GoalType::Win && !tracker_.is_one_turn() &&
         state.moves_left >= shortest_long_win && WinSearch::serves(tracker_.rules());
}

bool Prover::search(const GoalState& state) {
  meter_.count_node();
  const Side mover = state.board.mover();
  const bool wanted = mover == tracker_.learner();

  std::array<Child, max_pits> children;
  std::size_t count = 0;
  for (Pit pit{tracker_.pits()}; pit.number >= 1; --pit.number) {
    if (!tracker_.can_play(state, pit)) {
      continue;
    }
    const PackedMove move = tracker_.play(state, pit);
    const Child child{tracker_.after(state, pit, move), promise(move, mover)};
    if (child.state.standing != Standing::Open) {
      if ((child.state.standing == Standing::Met) == wanted) {
        return wanted;
      }
      continue;
    }
    std::size_t place = count++;
    for (; place > 0 && children[place - 1].promise < child.promise; --place) {
      children[place] = children[place - 1];
    }
    children[place] = child;
  }

  for (std::size_t index = 0; index < count; ++index) {
    if (reaches(children[index].state) == wanted) {
      return wanted;
    }
  }
  return !wanted;
}

std::optional<int> Prover::shortest(GoalState state) {
  if (state.standing != Standing::Open) {
    return reaches(state) ? std::optional(0) : std::nullopt;
  }
  if (exact_) {
    return reaches(state) ? std::optional(state.moves_left) : std::nullopt;
  }
  // A turn soon ends by itself, so one search tells what hundreds of limits would.
  if (tracker_.is_one_turn() && !reaches(state)) {
    return std::nullopt;
  }
  const GoalState longest = state;
  const int most = state.moves_left;
  const int fewest = state.board.mover() == tracker_.learner() ? 1 : 0;
  for (state.moves_left = fewest; state.moves_left <= most; ++state.moves_left) {
    if (state.moves_left == longest_quick_search + 1 && most <= longest_win_to_try_first &&
        is_long_win(longest) && !reaches(longest)) {
      break;
    }
    if (reaches(state)) {
      return state.moves_left;
    }
  }
  return std::nullopt;
}

Pit Prover::strongest_move(const GoalState& state) {
  return exact_->first_best(state.board, moves(state));
}

Pit Prover::main_move(const GoalState& state) {
  if (exact_ && state.board.mover() != tracker_.learner()) {
    return strongest_move(state);
  }
  GoalState tight = state;
  tight.moves_left = shortest(state).value();
  const bool learner_moves = state.board.mover() == tracker_.learner();
  for (const Pit pit : moves(tight)) {
    const GoalState child = tracker_.after(tight, pit);
    if (learner_moves ? reaches(child) : shortest(child) == tight.moves_left) {
      return pit;
    }
  }
  throw std::logic_error("a reachable goal has no main move");
}

std::vector<Pit> Prover::main_line(GoalState state) {
  std::vector<Pit> line;
  while (state.standing == Standing::Open) {
    line.push_back(main_move(state));
    state = tracker_.after(state, line.back());
  }
  return line;
}

std::vector<Pit> Prover::moves(const GoalState& state) const {
  std::vector<Pit> legal;
  for (const Pit pit : row_pits(tracker_.pits())) {
    if (tracker_.can_play(state, pit)) {
      legal.push_back(pit);
    }
  }
  return legal;
}

}  // namespace mangala
