#include "lesson/believed_play.hpp"

#include <algorithm>

#include "search/goal.hpp"

namespace mangala {
namespace {

/// Plays towards a goal as the belief's holder would, a few moves deep.
class BelievedPlay {
 public:
  BelievedPlay(const Task& task, Belief belief)
      : task_(task), belief_(belief), tracker_(task.rules, task.start, task.goal) {}

  /// Whether they would expect the move to reach the goal after the true `line`.
  bool would_play(const std::vector<Pit>& line, const Move& move, bool asks_for_most) {
    GoalState state = tracker_.after(line);
    if (asks_for_most) {
      // They are not told the number, so they aim at the most that they can see.
      for (state.need = 1; state.need < max_stones && reaches(raised(state), move.before);) {
        ++state.need;
      }
    }
    return reaches_by(state, move.before, move.pit) && moves_left_ > 0;
  }

 private:
  static GoalState raised(GoalState state) {
    ++state.need;
    return state;
  }

  bool reaches_by(const GoalState& state, const Position& board, Pit pit) {
    if (--moves_left_ <= 0) {
      return false;
    }
    const Move move = belief_.misconception.imagine(task_.rules, board, pit);
    return reaches(tracker_.after(state, pit, packed(move)), move.after);
  }

  bool reaches(const GoalState& state, const Position& board) {
    if (state.standing != Standing::Open || tracker_.is_hopeless(state)) {
      return state.standing == Standing::Met;
    }
    const std::vector<Pit> pits = legal_moves(task_.rules, board);
    const auto works = [&](Pit pit) {
      return reaches_by(state, board, pit);
    };
    if (board.to_move() == task_.learner()) {
      return std::any_of(pits.begin(), pits.end(), works);
    }
    return belief_.is_suspected && std::all_of(pits.begin(), pits.end(), works);
  }

  const Task& task_;
  Belief belief_;
  GoalTracker tracker_;
  int moves_left_ = belief_.is_suspected ? 10'000 : 500;
};

}  // namespace

std::optional<Fit> fit_to_task(const Task& task, bool asks_for_most, const Judged& answer,
                               Belief belief) {
  const bool is_wrong = answer.verdict == Verdict::Wrong;
  // No belief about the rules tells which pit was asked for, or how a whole game ends.
  const bool follows_from_rules =
      task.goal.type != GoalType::Move && task.goal.type != GoalType::Best;
  const bool looks_ahead = move_limit(task.goal) != 1 || task.goal.type == GoalType::Defend;
  // A plan that works proves little of each move in it.
  if (!follows_from_rules || (!is_wrong && looks_ahead)) {
    return is_wrong ? std::nullopt : std::optional(Fit{});
  }
  std::vector<Pit> pits = std::get<Played>(answer.deed).moves;
  pits.resize(is_wrong ? answer.sound + 1 : 1);
  const Move move = play_line(task.rules, task.start, pits).back();
  pits.pop_back();
  Move imagined = belief.misconception.imagine(task.rules, move.before, move.pit);
  const bool parts_here = imagined.after != move.after || imagined.fired != move.fired;
  if (!is_wrong && !parts_here) {
    return Fit{};
  }
  // A plan fails more often for want of looking ahead, and with a move that never ends the turn any
  // goal would seem within reach.
  const bool is_rule = task.goal.type == GoalType::Rule;
  const bool may_be_chance =
      (looks_ahead && !is_rule) || (belief.misconception.deviation.again != nullptr &&
                                    !(is_rule && task.goal.rule == Rule::RepeatTurn));
  const bool is_worth_trying = !is_wrong || belief.is_suspected || (parts_here && !may_be_chance);
  if (!is_worth_trying || !BelievedPlay(task, belief).would_play(pits, move, asks_for_most)) {
    return std::nullopt;
  }
  return Fit{parts_here ? std::optional(std::move(imagined)) : std::nullopt};
}

}  // namespace mangala
