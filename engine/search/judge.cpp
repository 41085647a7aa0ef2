#include "search/judge.hpp"

#include <algorithm>

#include "rules/events.hpp"
#include "rules/position.hpp"
#include "search/assess.hpp"
#include "search/prove.hpp"
#include "search/prover.hpp"

namespace mangala {
namespace {

class Judge {
 public:
  Judge(const Task& task, const std::vector<Pit>& line, Budget budget)
      : task_(task),
        tracker_(task.rules, task.start, task.goal),
        meter_(budget),
        prover_(tracker_, meter_),
        line_(line),
        state_(tracker_.after(line)) {}

  Judgement judge() {
    const bool correct = prover_.reaches(state_);
    try {
      correct ? defend() : refute();
    } catch (const SearchStopped&) {
      // The verdict stands. A correct move holds against any reply, and play must go on.
      while (correct && opponent_is_to_move(state_)) {
        reply(scripted().value_or(replies_by_gain().front()));
      }
    }
    if (!correct) {
      return {Verdict::Wrong, replies_};
    }
    return {state_.standing == Standing::Met ? Verdict::Solved : Verdict::OnTrack, replies_};
  }

  std::vector<Pit> spoilers() {
    // For Best the game is judged to its end, however few moves were asked for.
    const bool goes_on = task_.goal.type == GoalType::Best ? state_.board.stones_in_play() > 0
                                                           : state_.standing == Standing::Open;
    if (!goes_on || state_.board.mover() == tracker_.learner()) {
      return {};
    }
    std::vector<Pit> replies = prover_.moves(state_);
    const auto harmless = std::erase_if(replies, [&](Pit pit) { return !refutes(pit); });
    return harmless > 0 ? replies : std::vector<Pit>();
  }

  std::optional<std::vector<Pit>> solution() {
    if (!prover_.shortest(state_)) {
      return std::nullopt;
    }
    return prover_.main_line(state_);
  }

 private:
  [[nodiscard]] bool opponent_is_to_move(const GoalState& state) const {
    return state.standing == Standing::Open && state.board.mover() != tracker_.learner();
  }

  void reply(Pit pit) {
    replies_.push_back(pit);
    line_.push_back(pit);
    state_ = tracker_.after(state_, pit);
  }

  void defend() {
    while (opponent_is_to_move(state_)) {
      const std::optional<Pit> script = scripted();
      reply(script ? *script : prover_.main_move(state_));
    }
  }

  void refute() {
    if (task_.goal.type == GoalType::Best) {
      while (state_.board.stones_in_play() > 0 && state_.board.mover() != tracker_.learner() &&
             !has_left_the_book()) {
        reply(prover_.strongest_move(state_));
      }
    } else if (reply_matters()) {
      while (opponent_is_to_move(state_)) {
        reply(refutation());
      }
    }
  }

  /// There a verdict that the book gave at once would wait for the whole budget to run out.
  [[nodiscard]] bool has_left_the_book() const {
    return !book_moves(task_.rules, task_.start).empty() &&
           book_moves(task_.rules, play_line(task_.rules, task_.start, line_).back().after).empty();
  }

  /// After the learner's last move, a reply is worth showing only if another would have let the
  /// goal be met.
  bool reply_matters() {
    return state_.moves_left > 0 || task_.goal.type == GoalType::Defend || some_reply_loses(state_);
  }

  bool some_reply_loses(const GoalState& state) {
    if (!opponent_is_to_move(state)) {
      return state.standing == Standing::Met;
    }
    meter_.count_node();
    const std::vector<Pit> replies = prover_.moves(state);
    return std::any_of(replies.begin(), replies.end(),
                       [&](Pit pit) { return some_reply_loses(tracker_.after(state, pit)); });
  }

  [[nodiscard]] std::optional<Pit> scripted() const {
    const auto found = task_.replies.find(line_);
    const std::vector<Pit> legal = prover_.moves(state_);
    if (found == task_.replies.end() ||
        std::find(legal.begin(), legal.end(), found->second) == legal.end()) {
      return std::nullopt;
    }
    return found->second;
  }

  /// The one that gains most comes first.
  [[nodiscard]] std::vector<Pit> replies_by_gain() const {
    const auto gain = [&](Pit pit) {
      return tracker_.play(state_, pit).gain[index_of(state_.board.mover())];
    };
    std::vector<Pit> replies = prover_.moves(state_);
    std::stable_sort(replies.begin(), replies.end(),
                     [&](Pit left, Pit right) { return gain(left) > gain(right); });
    return replies;
  }

  bool refutes(Pit pit) { return !prover_.reaches(tracker_.after(state_, pit)); }

  /// Of the replies that defeat the goal, the one that gains most is the easiest to believe.
  Pit refutation() {
    if (const std::optional<Pit> script = scripted(); script && refutes(*script)) {
      return *script;
    }
    const std::vector<Pit> replies = replies_by_gain();
    return *std::find_if(replies.begin(), replies.end(), [&](Pit pit) { return refutes(pit); });
  }

  const Task& task_;
  GoalTracker tracker_;
  Meter meter_;
  Prover prover_;
  std::vector<Pit> line_;
  GoalState state_;
  std::vector<Pit> replies_;
};

}  // namespace

Judgement judge_move(const Task& task, const std::vector<Pit>& line, Budget budget) {
  try {
    return Judge(task, line, budget).judge();
  } catch (const SearchStopped&) {
    return {};
  }
}

std::vector<Pit> spoiling_replies(const Task& task, const std::vector<Pit>& line, Budget budget) {
  try {
    return Judge(task, line, budget).spoilers();
  } catch (const SearchStopped&) {
    return {};
  }
}

LineJudgement judge_line(const Task& task, const std::vector<Pit>& line, Budget budget) {
  const GoalTracker tracker(task.rules, task.start, task.goal);
  GoalState state = tracker.start();
  std::size_t sound = 0;
  try {
    for (; sound < line.size() && state.standing == Standing::Open; ++sound) {
      const bool is_own = state.board.mover() == tracker.learner();
      state = tracker.after(state, line[sound]);
      if (Meter meter(budget); is_own && !Prover(tracker, meter).reaches(state)) {
        return {Verdict::Wrong, sound};
      }
    }
  } catch (const SearchStopped&) {
    return {Verdict::Unknown, sound};
  }
  return {state.standing == Standing::Met ? Verdict::Solved : Verdict::OnTrack, sound};
}

bool succeeds_more_slowly(const Task& task, const std::vector<Pit>& line, Budget budget) {
  // This only adds a remark to a verdict that is known, so it gets a small share of the budget.
  budget.nodes /= 5;
  if (task.goal.type == GoalType::Defend && task.goal.moves) {
    Task unlimited = task;
    unlimited.goal.moves.reset();
    const Verdict verdict = judge_move(unlimited, line, budget).verdict;
    return verdict == Verdict::OnTrack || verdict == Verdict::Solved;
  }
  if (task.goal.type != GoalType::Win) {
    return false;
  }
  const Position position = play_line(task.rules, task.start, line).back().after;
  return can_force_win(task.rules, position, task.learner(), budget) == Answer::Yes;
}

std::optional<std::vector<Pit>> solution_after(const Task& task, const std::vector<Pit>& line,
                                               Budget budget) {
  try {
    return Judge(task, line, budget).solution();
  } catch (const SearchStopped&) {
    return std::nullopt;
  }
}

}  // namespace mangala
