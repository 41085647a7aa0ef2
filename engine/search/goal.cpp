#include "search/goal.hpp"

#include "i18n/message.hpp"
#include "rules/position.hpp"

namespace mangala {
namespace {

/// Every repeat turn banks a stone, so no turn has more moves than this.
constexpr int longest_turn = max_stones;

/// Calls a member of the type's row as a constant, so that the search can inline it.
template <auto Member, std::size_t Index = 0, typename... Arguments>
auto by_row(GoalType type, const Arguments&... arguments) {
  if constexpr (Index + 1 < goal_table.size()) {
    if (static_cast<std::size_t>(type) != Index) {
      return by_row<Member, Index + 1>(type, arguments...);
    }
  }
  constexpr auto function = goal_table[Index].*Member;
  return function(arguments...);
}

void require_range(const char* key, int value, int least, int most) {
  if (value < least || value > most) {
    throw Error(msg("goal.out-of-range").with("key", key).with("least", least).with("most", most));
  }
}

}  // namespace

std::optional<int> move_limit(const Goal& goal) {
  if (goal.type == GoalType::Defend || goal.one_turn) {
    return goal.moves;
  }
  return goal.moves.value_or(1);
}

bool asks_for_the_most(const Goal& goal) {
  return row_of(goal.type).detail == GoalDetail::Target && !goal.stones;
}

void validate(const Goal& goal, const RuleSet& rules) {
  require_range("moves", goal.moves.value_or(1), 0, max_goal_moves);
  require_range("stones", goal.stones.value_or(0), 0, max_stones);
  require_range("times", goal.times, 1, max_goal_moves);
  for (const Pit pit : goal.pits) {
    require_range("pits", pit.number, 1, rules.pits);
  }
  if (goal.one_turn && !row_of(goal.type).fits_one_turn) {
    throw Error(msg("goal.not-for-one-turn").with("type", goal_type_names.of(goal.type)));
  }
}

GoalTracker::GoalTracker(const RuleSet& rules, const Position& start, const Goal& goal)
    : rules_(rules, PackedBoard(start).stones_in_play()),
      goal_(goal),
      learner_(start.to_move().value_or(Side::South)),
      start_{PackedBoard(start), row_of(goal.type).need(goal, start, learner_),
             move_limit(goal).value_or(longest_turn)} {
  const bool defends = goal.type == GoalType::Defend;
  if (!defends && start_.need <= 0) {
    start_.standing = Standing::Met;
  } else if (start_.need < 0 || start_.moves_left == 0) {
    start_.standing = Standing::Failed;
  }
}

GoalState GoalTracker::after(const GoalState& state, Pit pit, const PackedMove& move) const {
  const bool own_move = state.board.mover() == learner_;
  const bool learner_is_next = move.after.mover() == learner_;
  GoalState next{move.after,
                 state.need - by_row<&GoalRow::progress>(
                                  goal_.type, GoalMove{goal_, learner_, own_move, pit, move}),
                 state.moves_left - (own_move ? 1 : 0)};
  const bool out_of_moves =
      next.moves_left == 0 &&
      (learner_is_next || !by_row<&GoalRow::outlasts_own_moves>(goal_.type, goal_));
  const bool out_of_turn = goal_.one_turn && !learner_is_next;

  bool met = next.need <= 0;
  if (goal_.type == GoalType::Defend) {
    met = next.need >= 0 && (move.ends_game() || (!own_move && learner_is_next));
  } else if (goal_.type == GoalType::Best) {
    met = met || (next.moves_left == 0 && !move.ends_game());
  }
  if (met) {
    next.standing = Standing::Met;
  } else if (next.need < 0 || move.ends_game() || out_of_moves || out_of_turn) {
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
  return state.need > by_row<&GoalRow::most_left>(goal_.type, goal_, state.board, state.moves_left);
}

}  // namespace mangala
