#include "search/goal.hpp"

#include <algorithm>

#include "i18n/message.hpp"
#include "rules/position.hpp"

namespace mangala {
namespace {

/// Every repeat turn banks a stone, so no turn has more moves than this.
constexpr int longest_turn = max_stones;

int initial_need(const Position& start, const Goal& goal, Side learner) {
  switch (goal.type) {
    case GoalType::Win:
      return stones_to_win(start) - start.store(learner);
    case GoalType::Capture:
    case GoalType::Gain:
    case GoalType::Best:
      return goal.stones.value_or(0);
    case GoalType::Rule:
      return goal.times;
    case GoalType::Defend:
      return std::min(goal.stones.value_or(0),
                      stones_to_win(start) - 1 - start.store(opponent(learner)));
    case GoalType::Move:
      break;
  }
  return 1;
}

void require_range(const char* key, int value, int least, int most) {
  if (value < least || value > most) {
    throw Error(msg("goal.out-of-range").with("key", key).with("least", least).with("most", most));
  }
}

}  // namespace

std::optional<int> move_limit(const Goal& goal) {
  if (goal.type == GoalType::Defend) {
    return goal.moves;
  }
  return goal.moves.value_or(1);
}

bool asks_for_the_most(const Goal& goal) {
  return (goal.type == GoalType::Capture || goal.type == GoalType::Gain) && !goal.stones;
}

void validate(const Goal& goal, const RuleSet& rules) {
  require_range("moves", goal.moves.value_or(1), 0, max_goal_moves);
  require_range("stones", goal.stones.value_or(0), 0, max_stones);
  require_range("times", goal.times, 1, max_goal_moves);
  for (const Pit pit : goal.pits) {
    require_range("pits", pit.number, 1, rules.pits);
  }
}

GoalTracker::GoalTracker(const RuleSet& rules, const Position& start, const Goal& goal)
    : rules_(rules, PackedBoard(start).stones_in_play()),
      goal_(goal),
      learner_(start.to_move().value_or(Side::South)),
      start_{PackedBoard(start), initial_need(start, goal, learner_),
             move_limit(goal).value_or(longest_turn)} {
  const bool defends = goal.type == GoalType::Defend;
  if (!defends && start_.need <= 0) {
    start_.standing = Standing::Met;
  } else if (start_.need < 0 || start_.moves_left == 0) {
    start_.standing = Standing::Failed;
  }
}

int GoalTracker::progress(bool own_move, Pit pit, const PackedMove& move) const {
  switch (goal_.type) {
    case GoalType::Win:
    case GoalType::Gain:
    case GoalType::Best:
      return move.gain[index_of(learner_)];
    case GoalType::Capture:
      return own_move ? move.captured : 0;
    case GoalType::Rule:
      if (goal_.rule == Rule::Collect) {
        return move.collected[index_of(learner_)] > 0 ? 1 : 0;
      }
      return own_move && move.fired(goal_.rule) ? 1 : 0;
    case GoalType::Defend:
      return move.gain[index_of(opponent(learner_))];
    case GoalType::Move:
      break;
  }
  const bool is_listed = std::find(goal_.pits.begin(), goal_.pits.end(), pit) != goal_.pits.end();
  return own_move && is_listed ? 1 : 0;
}

bool GoalTracker::opponents_turn_counts() const {
  if (goal_.type == GoalType::Rule) {
    return goal_.rule == Rule::Collect;
  }
  return goal_.type != GoalType::Capture && goal_.type != GoalType::Move;
}

GoalState GoalTracker::after(const GoalState& state, Pit pit, const PackedMove& move) const {
  const bool own_move = state.board.mover() == learner_;
  const bool learner_is_next = move.after.mover() == learner_;
  GoalState next{move.after, state.need - progress(own_move, pit, move),
                 state.moves_left - (own_move ? 1 : 0)};
  const bool out_of_moves = next.moves_left == 0 && (learner_is_next || !opponents_turn_counts());

  bool met = next.need <= 0;
  if (goal_.type == GoalType::Defend) {
    met = next.need >= 0 && (move.ends_game() || (!own_move && learner_is_next));
  } else if (goal_.type == GoalType::Best) {
    met = met || (next.moves_left == 0 && !move.ends_game());
  }
  if (met) {
    next.standing = Standing::Met;
  } else if (next.need < 0 || move.ends_game() || out_of_moves) {
    next.standing = Standing::Failed;
  }
  return next;
}

GoalState GoalTracker::after(const GoalState& state, Pit pit) const {
  return after(state, pit, play(state, pit));
}

GoalState GoalTracker::after(const std::vector<Pit>& line) const {
  GoalState state = start_;
  for (const Pit pit : line) {
    state = after(state, pit);
  }
  return state;
}

bool GoalTracker::is_hopeless(const GoalState& state) const {
  switch (goal_.type) {
    case GoalType::Win:
    case GoalType::Capture:
    case GoalType::Gain:
    case GoalType::Best:
      return state.need > state.board.stones_in_play();
    case GoalType::Rule:
      return state.need > (goal_.rule == Rule::Collect ? 1 : state.moves_left);
    case GoalType::Defend:
    case GoalType::Move:
      break;
  }
  return false;
}

}  // namespace mangala
