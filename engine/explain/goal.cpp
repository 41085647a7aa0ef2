#include "explain/goal.hpp"

#include <algorithm>
#include <numeric>

#include "explain/words.hpp"
#include "rules/events.hpp"
#include "rules/position.hpp"
#include "rules/rule_set.hpp"
#include "search/goal.hpp"

namespace mangala {
namespace {

/// What each move added to a Capture or Gain goal, leaving out those that added nothing.
std::vector<int> contributions(const Task& task, const std::vector<Move>& line) {
  std::vector<int> amounts;
  for (const Move& move : line) {
    const Tally sums = tally(move, task.learner());
    const int amount = task.goal.type == GoalType::Capture ? sums.captured : sums.gain();
    if (amount > 0) {
      amounts.push_back(amount);
    }
  }
  return amounts;
}

int sum(const std::vector<int>& amounts) {
  return std::accumulate(amounts.begin(), amounts.end(), 0);
}

GoalState state_after(const Task& task, const std::vector<Move>& line) {
  const GoalTracker tracker(task.rules, task.start, task.goal);
  GoalState state = tracker.start();
  for (const Move& move : line) {
    state = tracker.after(state, move.pit);
  }
  return state;
}

Message describe_breach(const Task& task, const Position& end) {
  const Side other = opponent(task.learner());
  const int gained = end.store(other) - task.start.store(other);
  const int allowed = task.goal.stones.value_or(0);
  // The result of the game says it all.
  if (!end.to_move() && decided_winner(end) == other) {
    return {};
  }
  if (gained > allowed) {
    return msg(allowed == 0 ? "failure.defend.any" : "failure.defend")
        .with("gained", gained)
        .with("allowed", allowed);
  }
  return msg(decided_winner(end) == other ? "failure.lost" : "failure.turn-too-long");
}

/// How far the learner got, once no moves are left.
Message describe_shortfall(const Task& task, const std::vector<Move>& line, int need) {
  const Goal& goal = task.goal;
  const Position& end = line.back().after;
  switch (goal.type) {
    case GoalType::Win:
      return msg("failure.win")
          .with("store", end.store(task.learner()))
          .with("needed", stones_to_win(end));
    case GoalType::Capture:
    case GoalType::Gain: {
      const int reached = sum(contributions(task, line));
      const std::string key = "failure." + goal_type_names.of(goal.type);
      return msg(reached == 0 ? key + ".none" : key)
          .with("reached", reached)
          .with("needed", goal.stones.value_or(0));
    }
    case GoalType::Rule:
      if (need == goal.times) {
        return goal.rule == Rule::Collect ? msg("failure.not-collected")
                                          : describe_condition(task.rules, goal.rule);
      }
      return msg("failure.times").with("reached", goal.times - need).with("needed", goal.times);
    case GoalType::Defend:
      return describe_breach(task, end);
    case GoalType::Best:
    case GoalType::Move:
      break;
  }
  return msg("failure.move");
}

/// What a Best goal keeps: "win", "draw" or "margin".
std::string kept_by(const Task& task) {
  const int store = task.start.store(task.learner()) + task.goal.stones.value_or(0);
  const int margin = 2 * store - task.start.total_stones();
  if (task.goal.margin || margin < 0) {
    return "margin";
  }
  return margin == 0 ? "draw" : "win";
}

Message describe_aim(const Goal& goal) {
  switch (goal.type) {
    case GoalType::Win:
      return msg(move_limit(goal) ? "goal.win" : "goal.win.game")
          .with("moves", goal.moves.value_or(1));
    case GoalType::Capture:
    case GoalType::Gain:
      return msg("goal." + goal_type_names.of(goal.type) + (goal.stones ? "" : ".most"))
          .with("stones", goal.stones.value_or(0));
    case GoalType::Rule:
      return msg("goal.rule." + rule_names.of(goal.rule) + (goal.times > 1 ? ".times" : ""))
          .with("times", goal.times);
    case GoalType::Defend:
      return msg(goal.stones.value_or(0) == 0 ? "goal.defend.all" : "goal.defend")
          .with("stones", goal.stones.value_or(0));
    case GoalType::Best:
      return msg(std::string(goal.margin ? "goal.best.margin" : "goal.best") +
                 (goal.moves > 1 ? ".moves" : ""))
          .with("moves", goal.moves.value_or(1));
    case GoalType::Move:
      break;
  }
  if (!goal.announced) {
    return msg("goal.move.find");
  }
  std::vector<Message> pits;
  pits.reserve(goal.pits.size());
  for (const Pit pit : goal.pits) {
    pits.push_back(msg("pits.number").with("pit", pit.number));
  }
  return msg("goal.move").with("pits", Message::listed(std::move(pits), "list.or"));
}

}  // namespace

Message describe_goal(const Goal& goal) {
  const int moves = goal.moves.value_or(1);
  const bool states_limit = moves > 1 && goal.type != GoalType::Win && goal.type != GoalType::Best;
  return Message::joined({describe_aim(goal), goal.one_turn ? msg("goal.one-turn") : Message(),
                          states_limit ? msg("goal.limit").with("moves", moves) : Message()});
}

Message describe_condition(const RuleSet& rules, Rule rule) {
  if (rule == Rule::Collect && outlasts_an_empty_row(rules)) {
    return msg("failure.rule.no-move");
  }
  const bool may_face_nothing =
      rule == Rule::EmptyPitCapture && rules.empty_pit_capture == EmptyPitCapture::Always;
  return msg("failure.rule." + (may_face_nothing ? "any-empty-pit" : rule_names.of(rule)));
}

Telling telling_for(const Goal& goal) {
  if (goal.type == GoalType::Rule) {
    return Telling::about({topic_of(goal.rule)});
  }
  return goal.type == GoalType::Move ? Telling::about({}) : Telling();
}

Message describe_achievement(const Task& task, const std::vector<Move>& line) {
  if (task.goal.type == GoalType::Defend) {
    return msg("achievement.defend");
  }
  if (task.goal.type == GoalType::Best) {
    return msg("achievement.best." + kept_by(task));
  }
  const std::vector<int> amounts = contributions(task, line);
  const bool counts_stones =
      task.goal.type == GoalType::Capture || task.goal.type == GoalType::Gain;
  if (!counts_stones || amounts.size() < 2) {
    return {};
  }
  std::vector<Message> parts;
  parts.reserve(amounts.size());
  for (const int amount : amounts) {
    parts.push_back(Message::literal(std::to_string(amount)));
  }
  return msg("achievement." + goal_type_names.of(task.goal.type))
      .with("parts", Message::joined(std::move(parts), " + "))
      .with("total", sum(amounts));
}

Message describe_exchange(const Task& task, const std::vector<Move>& line, std::size_t move,
                          const Telling& telling) {
  return Message::joined({describe_move(line[move], task.learner(), telling),
                          summarise_moves(std::span(line).subspan(move + 1), task.learner())});
}

Message describe_failure(const Task& task, const std::vector<Move>& line, bool is_too_slow) {
  if (is_too_slow && task.goal.one_turn) {
    return msg("failure.slower.one-turn");
  }
  if (is_too_slow) {
    return msg("failure.slower." + goal_type_names.of(task.goal.type))
        .with("moves", task.goal.moves.value_or(1));
  }
  if (task.goal.type == GoalType::Best) {
    return msg("failure.best." + kept_by(task));
  }
  const GoalState state = state_after(task, line);
  if (state.standing == Standing::Failed || state.moves_left == 0) {
    const bool has_passed =
        task.goal.one_turn && line.back().after.to_move() == opponent(task.learner());
    return Message::joined({has_passed ? msg("failure.turn-passed") : Message(),
                            describe_shortfall(task, line, state.need)});
  }
  if (task.goal.type == GoalType::Defend) {
    return msg("failure.no-defence");
  }
  if (task.goal.type == GoalType::Rule && task.goal.rule == Rule::RepeatTurn &&
      !fired(line.back(), Rule::RepeatTurn)) {
    return msg("failure.rule.repeat-turn");
  }
  return msg(task.goal.type == GoalType::Win && !task.goal.one_turn ? "failure.no-win-left"
                                                                    : "failure.no-way-left")
      .with("moves", state.moves_left);
}

Message describe_mistake(const Task& task, const std::vector<Move>& line, std::size_t wrong,
                         bool is_too_slow, Telling telling) {
  // Whoever has just erred needs the reasons, whatever they knew before.
  std::erase_if(telling.known, [](Topic topic) { return topic != Topic::Sowing; });
  return Message::joined(
      {describe_exchange(task, line, wrong, telling), describe_failure(task, line, is_too_slow)});
}

Message describe_harmless_reply(const Task& task, const Move& reply, const std::vector<Move>& rest,
                                const Telling& telling) {
  const auto own = std::find_if(rest.begin(), rest.end(),
                                [&](const Move& move) { return move.mover == task.learner(); });
  Message outcome = msg(task.goal.type == GoalType::Defend ? "refute.holds" : "refute.harmless");
  if (own != rest.end()) {
    outcome = msg("refute.way-on").with("pit", own->pit.number);
  }
  return Message::joined({describe_move(reply, task.learner(), telling), outcome});
}

Message describe_idea(const Goal& goal, const Move& move) {
  if (goal.type == GoalType::Rule && fired(move, goal.rule)) {
    return msg("idea." + rule_names.of(goal.rule));
  }
  if (!move.fired.empty()) {
    return msg("idea." + rule_names.of(move.fired.back()));
  }
  if (goal.type == GoalType::Defend) {
    return msg("idea.defend");
  }
  return msg(move_limit(goal) == 1 && goal.type != GoalType::Best ? "idea.count" : "idea.quiet");
}

}  // namespace mangala
