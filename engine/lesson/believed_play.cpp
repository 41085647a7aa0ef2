#include "lesson/believed_play.hpp"

#include <algorithm>

#include "rules/position.hpp"
#include "search/goal.hpp"

namespace mangala {
namespace {

bool go_alike(const Move& one, const Move& other) {
  return one.after == other.after && one.fired == other.fired;
}

/// Plays towards a goal as the belief's holder would, a few moves deep.
class Believer {
 public:
  Believer(const Task& task, Belief belief)
      : task_(task), belief_(belief), tracker_(task.rules, task.start, task.goal) {}

  bool sees_solution_in(const std::vector<Pit>& line) {
    GoalState state = tracker_.start();
    Position board = task_.start;
    for (const Pit pit : line) {
      if (state.standing != Standing::Open || !is_legal(board, pit)) {
        break;
      }
      const Move move = imagine(board, pit);
      state = tracker_.after(state, pit, packed(move));
      board = move.after;
    }
    return state.standing == Standing::Met;
  }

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

  [[nodiscard]] Move imagine(const Position& board, Pit pit) const {
    return belief_.misconception.imagine(task_.rules, board, pit);
  }

  bool reaches_by(const GoalState& state, const Position& board, Pit pit) {
    if (--moves_left_ <= 0) {
      return false;
    }
    const Move move = imagine(board, pit);
    return reaches(tracker_.after(state, pit, packed(move)), move.after);
  }

  bool reaches(const GoalState& state, const Position& board) {
    if (state.standing != Standing::Open || tracker_.is_hopeless(state)) {
      return state.standing == Standing::Met;
    }
    const std::vector<Pit> pits = legal_moves(board);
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
  std::vector<Pit> pits = std::get<Played>(answer.deed).moves;
  pits.resize(is_wrong ? answer.sound + 1 : pits.size());
  const std::vector<Move> line = play_line(task.rules, task.start, pits);
  const auto imagined = [&](const Move& move) {
    return belief.misconception.imagine(task.rules, move.before, move.pit);
  };
  const auto is_seen_truly = [&](const Move& move) {
    return go_alike(imagined(move), move);
  };
  // No belief about the rules tells which pit was asked for, or how a whole game ends.
  const bool follows_from_rules =
      task.goal.type != GoalType::Move && task.goal.type != GoalType::Best;
  if (!is_wrong) {
    const bool agrees = !follows_from_rules ||
                        std::all_of(line.begin(), line.end(), is_seen_truly) ||
                        Believer(task, belief).sees_solution_in(pits);
    return agrees ? std::optional(Fit{}) : std::nullopt;
  }
  const Move& move = line.back();
  const bool parts_here = !is_seen_truly(move);
  // With a move that never ends the turn, any goal would seem within reach.
  const bool proves_too_much =
      belief.misconception.deviation.again != nullptr &&
      (task.goal.type != GoalType::Rule || task.goal.rule != Rule::RepeatTurn);
  pits.pop_back();
  if (!follows_from_rules || !((parts_here && !proves_too_much) || belief.is_suspected) ||
      !Believer(task, belief).would_play(pits, move, asks_for_most)) {
    return std::nullopt;
  }
  return parts_here ? Fit{imagined(move)} : Fit{};
}

}  // namespace mangala
