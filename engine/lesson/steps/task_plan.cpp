#include <algorithm>

#include "explain/words.hpp"
#include "lesson/steps/task.hpp"
#include "mangala/notation.hpp"
#include "pack/json.hpp"
#include "rules/events.hpp"
#include "rules/position.hpp"
#include "search/goal.hpp"
#include "search/prove.hpp"

namespace mangala {
namespace {

/// How many more moves to try, in looking for a goal to suggest instead of an unreachable one.
constexpr int extra_moves_to_try = 3;
/// With no more than this in the pits, best play to the end is quick to work out.
constexpr int stones_quickly_solved = 20;

class TaskPlanner {
 public:
  TaskPlanner(const TaskStep& step, StepPlan& plan, Budget budget)
      : step_(step), plan_(plan), start_(*plan.start), goal_(step.goal->goal), budget_(budget) {}

  bool plan() {
    check_replies();
    try {
      plan_.proof = prove(plan_.rules, start_, goal_, budget_);
    } catch (const Error& failure) {
      report(Severity::Error, message_of(failure));
      return false;
    }
    const Proof& proof = *plan_.proof;
    if (proof.reachable == Answer::Undecided) {
      report_undecided();
      return false;
    }
    if (proof.reachable == Answer::No || (proof.shortest == 0 && asks_for_the_most(goal_))) {
      report_unreachable();
      return false;
    }
    plan_.moves = play_line(plan_.rules, start_, proof.main_line);
    check_length(proof);
    check_solutions(proof);
    check_feedback(proof);
    check_refutations();
    return true;
  }

 private:
  void report(Severity severity, const Message& message, std::optional<Goal> better = {}) {
    plan_.problems.push_back({severity, "/goal", message, std::nullopt, std::move(better)});
  }

  /// The proof of a changed goal, if it makes a sound task.
  [[nodiscard]] std::optional<Proof> try_goal(const Goal& goal,
                                              decltype(&prove) search = prove_fastest) const {
    Proof proof = search(plan_.rules, start_, goal, {budget_.nodes / 4, budget_.cancel});
    if (proof.reachable != Answer::Yes || proof.shortest == 0) {
      return std::nullopt;
    }
    return proof;
  }

  void report_undecided() {
    if (goal_.type != GoalType::Best) {
      report(Severity::Warning, msg("check.undecided"));
      return;
    }
    const int stones = stones_in_play(start_);
    const Goal nearer{.type = GoalType::Gain, .moves = 2};
    report(Severity::Warning,
           msg("check.undecided-best")
               .with("stones", stones)
               .with("few", std::min(stones_quickly_solved, stones * 2 / 3)),
           try_goal(nearer, prove) ? std::optional(nearer) : std::nullopt);
  }

  void report_unreachable() {
    if (goal_.type == GoalType::Rule && !has_rule(plan_.rules, goal_.rule)) {
      report(Severity::Error, msg("check.rule-is-off").with("rule", rule_name(goal_.rule)));
      return;
    }
    const int moves = goal_.moves.value_or(1);
    const char* const key = goal_.one_turn ? "check.not-in-one-turn" : "check.unreachable";
    const Message unreachable =
        msg(goal_.type == GoalType::Defend ? "check.no-defence" : key).with("moves", moves);
    std::optional<std::pair<Message, Goal>> advice;
    if (goal_.type == GoalType::Defend) {
      advice = best_defence();
    } else if (row_of(goal_.type).detail == GoalDetail::Target) {
      advice = most_stones();
    }
    if (!advice && goal_.type != GoalType::Defend) {
      advice = more_moves(moves, goal_.one_turn);
    }
    if (!advice && goal_.one_turn) {
      advice = more_moves(moves, false);
    }
    if (advice) {
      report(Severity::Error, Message::joined({unreachable, advice->first}), advice->second);
    } else {
      report(Severity::Error, unreachable);
    }
  }

  [[nodiscard]] std::optional<std::pair<Message, Goal>> most_stones() const {
    Goal most = goal_;
    most.stones.reset();
    const std::optional<Proof> proof = try_goal(most, prove);
    if (!proof) {
      return std::nullopt;
    }
    return std::pair(
        msg(proof->undecided_moves.empty() ? "check.most-is" : "check.most-is-with-some")
            .with("stones", proof->goal.stones.value_or(0))
            .with("pits", pit_list(proof->correct_moves)),
        proof->goal);
  }

  [[nodiscard]] std::optional<std::pair<Message, Goal>> more_moves(int moves, bool one_turn) const {
    Goal longer = goal_;
    longer.one_turn = one_turn;
    Goal least = longer;
    least.moves = std::min(moves + extra_moves_to_try, max_goal_moves);
    // The most grows with the moves, but is a sound goal as soon as it is one stone.
    if (asks_for_the_most(goal_)) {
      least.stones = 1;
    }
    const std::optional<Proof> proof = try_goal(least);
    if (!proof) {
      return std::nullopt;
    }
    longer.moves = proof->shortest;
    const char* const key = one_turn == goal_.one_turn ? "check.takes-longer" : "check.takes-turns";
    return std::pair(msg(key).with("moves", proof->shortest), longer);
  }

  [[nodiscard]] std::optional<std::pair<Message, Goal>> best_defence() const {
    Goal looser = goal_;
    looser.stones = max_stones;
    if (!try_goal(looser)) {
      return std::nullopt;
    }
    // All the tries share one budget. After one that is undecided, the least cannot be known.
    Budget left = budget_;
    for (int stones = goal_.stones.value_or(0) + 1; stones <= max_stones; ++stones) {
      looser.stones = stones;
      const Proof proof = prove_fastest(plan_.rules, start_, looser, left);
      if (proof.reachable == Answer::Undecided) {
        break;
      }
      if (proof.reachable == Answer::Yes) {
        return std::pair(msg("check.least-is").with("stones", stones), looser);
      }
      left.nodes -= std::min(proof.nodes, left.nodes);
    }
    return std::nullopt;
  }

  void check_length(const Proof& proof) {
    if (proof.shortest == 0) {
      report(Severity::Error,
             msg(goal_.type == GoalType::Best ? "check.nothing-to-keep" : "check.already-met"));
    } else if (goal_.type == GoalType::Win && proof.shortest < goal_.moves.value_or(1)) {
      Goal shorter = goal_;
      shorter.moves = proof.shortest;
      report(Severity::Error,
             msg("check.shorter-win")
                 .with("stated", goal_.moves.value_or(1))
                 .with("moves", proof.shortest)
                 .with("pits", pit_list(proof.fastest_moves)),
             shorter);
    } else if (!proof.undecided_moves.empty()) {
      report(Severity::Warning, msg(goal_.type == GoalType::Best ? "check.undecided-best-moves"
                                                                 : "check.undecided-moves")
                                    .with("pits", pit_list(proof.undecided_moves)));
    }
  }

  void check_solutions(const Proof& proof) {
    const Side other = opponent(plan_.learner);
    if (goal_.type == GoalType::Win || goal_.type == GoalType::Best ||
        decided_winner(start_) == other) {
      return;
    }
    const Task task = task_of(step_, plan_);
    std::vector<Pit> losing;
    for (const Pit first : proof.correct_moves) {
      std::vector<Pit> line = solution_after(task, {first}, budget_).value_or(std::vector<Pit>());
      line.insert(line.begin(), first);
      if (decided_winner(play_line(plan_.rules, start_, line).back().after) == other) {
        losing.push_back(first);
      }
    }
    if (!losing.empty()) {
      // A longer task may have other ways to go on, which were not tried.
      const char* const key = move_limit(goal_) == 1 ? "check.solution-loses" : "check.line-loses";
      report(Severity::Warning, msg(key).with("pits", pit_list(losing)));
    }
  }

  void check_feedback(const Proof& proof) {
    for (const auto& entry : step_.feedback.by_first_pit) {
      const Pit pit = entry.first;
      const bool is_correct = std::find(proof.correct_moves.begin(), proof.correct_moves.end(),
                                        pit) != proof.correct_moves.end();
      if (is_correct || !is_legal(plan_.rules, start_, pit)) {
        const char* const key = is_correct ? "check.feedback-correct" : "check.feedback-illegal";
        plan_.problems.push_back({Severity::Warning, "/feedback/" + std::to_string(pit.number),
                                  msg(key).with("pit", pit.number)});
      }
    }
  }

  /// A longer task may have such a mistake further on.
  void check_refutations() {
    if (!step_.asks_refutation || (move_limit(goal_) != 1 && !goal_.one_turn)) {
      return;
    }
    const Task task = task_of(step_, plan_);
    const std::vector<Pit> pits = legal_moves(plan_.rules, start_);
    if (std::all_of(pits.begin(), pits.end(),
                    [&](Pit pit) { return spoiling_replies(task, {pit}, budget_).empty(); })) {
      plan_.problems.push_back({Severity::Warning, "/asks_refutation", msg("check.no-refutation")});
    }
  }

  void check_replies() {
    for (const auto& [line, reply] : step_.replies) {
      try {
        const std::vector<Move> moves = play_line(plan_.rules, start_, line);
        const Position& position = moves.empty() ? start_ : moves.back().after;
        if (position.to_move() == plan_.learner) {
          throw Error(msg("check.reply-out-of-turn"));
        }
        require_legal(plan_.rules, position, reply);
      } catch (const Error& failure) {
        const Message message = msg("check.bad-reply")
                                    .with("line", to_string(line))
                                    .with("reason", message_of(failure));
        plan_.problems.push_back(
            {Severity::Error, "/replies" + pointer_to(to_string(line)), message});
      }
    }
  }

  const TaskStep& step_;
  StepPlan& plan_;
  const Position& start_;
  const Goal& goal_;
  Budget budget_;
};

}  // namespace

bool plan_task(const TaskStep& step, StepPlan& plan, Budget budget) {
  return step.goal && TaskPlanner(step, plan, budget).plan();
}

Task task_of(const TaskStep& step, const StepPlan& plan) {
  return {plan.rules, plan.start.value(), plan.proof.value().goal, step.replies};
}

}  // namespace mangala
