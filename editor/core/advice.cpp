#include "editor/core/advice.hpp"

#include <algorithm>

#include "editor/core/phrase.hpp"
#include "explain/words.hpp"
#include "rules/events.hpp"
#include "rules/rule_set.hpp"
#include "search/exact.hpp"
#include "search/goal.hpp"
#include "search/prove.hpp"

namespace mangala::editor {
namespace {

constexpr int longest_suggested_win = 6;
constexpr int longest_suggested_chain = 5;
constexpr std::uint64_t nodes_for_each_suggestion = 400'000;
constexpr std::uint64_t nodes_for_move_values = 1'500'000;

class Suggester {
 public:
  Suggester(const RuleSet& rules, const Position& position, Budget budget)
      : rules_(rules), position_(position), budget_(budget) {}

  std::vector<Suggestion> suggest() && {
    suggest_win();
    for (const Rule rule : rule_names.values()) {
      suggest_rule(rule);
    }
    suggest_chain();
    suggest_most(GoalType::Capture);
    suggest_most(GoalType::Gain);
    suggest_defence();
    suggest_best();
    return std::move(found_);
  }

 private:
  [[nodiscard]] std::optional<Proof> reached(const Goal& goal) const {
    Proof proof = prove(rules_, position_, goal, budget_);
    if (proof.reachable != Answer::Yes || proof.shortest == 0 || !proof.undecided_moves.empty()) {
      return std::nullopt;
    }
    return proof;
  }

  void offer(const Proof& proof, const Message& what) {
    const auto solutions = std::ssize(proof.correct_moves);
    if (solutions < std::ssize(legal_moves(rules_, position_))) {
      found_.push_back(
          {proof.goal, phrase("suggest.label").with("goal", what).with("count", solutions)});
    }
  }

  void suggest_win() {
    const Proof any = prove_fastest(rules_, position_, {.moves = longest_suggested_win}, budget_);
    if (any.reachable != Answer::Yes || any.shortest == 0) {
      return;
    }
    if (const auto proof = reached({.moves = any.shortest})) {
      offer(*proof, phrase("suggest.win").with("moves", any.shortest));
    }
  }

  void suggest_rule(Rule rule) {
    const auto proof = reached({.type = GoalType::Rule, .rule = rule});
    if (proof) {
      const Move move = play(rules_, position_, proof->main_line.front());
      offer(*proof, phrase("suggest." + rule_names.of(rule)).with("stones", captured_by(move)));
    }
  }

  void suggest_chain() {
    for (int times = longest_suggested_chain; times > 1; --times) {
      if (const auto proof = reached({.type = GoalType::Rule, .moves = times, .times = times})) {
        offer(*proof, phrase("suggest.chain").with("times", times));
        return;
      }
    }
  }

  /// Offers more moves only where they bring clearly more stones.
  void suggest_most(GoalType type) {
    int to_beat = 1;
    for (int moves = 1; moves <= 2; ++moves) {
      const auto proof = reached({.type = type, .moves = moves});
      const int stones = proof ? proof->goal.stones.value_or(0) : 0;
      if (stones > to_beat) {
        offer(*proof, phrase("suggest." + goal_type_names.of(type))
                          .with("stones", stones)
                          .with("moves", moves));
      }
      to_beat = std::max(stones, 1) + 1;
    }
  }

  void suggest_defence() {
    if (threats(rules_, position_).empty()) {
      return;
    }
    for (int stones = 0; stones <= 3; ++stones) {
      if (const auto proof = reached({.type = GoalType::Defend, .stones = stones})) {
        offer(*proof, phrase("suggest.defend").with("stones", stones));
        return;
      }
    }
  }

  void suggest_best() {
    if (!ExactSearch::is_worth_trying(rules_, PackedBoard(position_)) &&
        book_moves(rules_, position_).empty()) {
      return;
    }
    if (std::optional<Proof> proof = reached({.type = GoalType::Best})) {
      proof->goal.stones.reset();
      offer(*proof, phrase("suggest.best"));
    }
  }

  const RuleSet& rules_;
  const Position& position_;
  Budget budget_;
  std::vector<Suggestion> found_;
};

Answer keeps_goal(Verdict verdict) {
  if (verdict == Verdict::Unknown) {
    return Answer::Undecided;
  }
  return verdict == Verdict::Wrong ? Answer::No : Answer::Yes;
}

}  // namespace

std::vector<Suggestion> suggest_goals(const RuleSet& rules, const Position& position,
                                      Budget budget) {
  return Suggester(rules, position, budget).suggest();
}

std::vector<Branch> branches_after(const Task& task, const std::vector<Pit>& line, Budget budget) {
  const GoalTracker tracker(task.rules, task.start, task.goal);
  if (tracker.after(line).standing != Standing::Open) {
    return {};
  }
  const Position position =
      line.empty() ? task.start : play_line(task.rules, task.start, line).back().after;
  std::vector<Pit> main = solution_after(task, line, budget).value_or(std::vector<Pit>());
  if (main.empty() && !line.empty()) {
    main = judge_move(task, line, budget).replies;
  }
  std::vector<Branch> branches;
  for (const Pit pit : legal_moves(task.rules, position)) {
    std::vector<Pit> longer = line;
    longer.push_back(pit);
    branches.push_back({.move = play(task.rules, position, pit),
                        .keeps_goal = keeps_goal(judge_move(task, longer, budget).verdict),
                        .is_leaf = tracker.after(longer).standing != Standing::Open,
                        .is_main = !main.empty() && main.front() == pit});
  }
  return branches;
}

bool have_same_solution(const Task& one, const Task& other) {
  return one.rules == other.rules && one.start == other.start && one.goal == other.goal;
}

Message move_in_brief(const Move& move) {
  if (move.fired.empty()) {
    const int gain = tally(move, move.mover).gain();
    return gain == 0 ? phrase("brief.nothing") : phrase("brief.gain").with("stones", gain);
  }
  const Rule rule = fired(move, Rule::Collect) ? Rule::Collect : move.fired.front();
  return phrase("brief." + rule_names.of(rule)).with("stones", captured_by(move));
}

Message describe_move_values(std::vector<MoveValue> values) {
  std::sort(values.begin(), values.end(),
            [](const MoveValue& one, const MoveValue& other) { return one.pit < other.pit; });
  const bool exact = std::any_of(values.begin(), values.end(),
                                 [](const MoveValue& value) { return value.outlook.exact; });
  std::vector<Message> parts;
  parts.reserve(values.size());
  for (const MoveValue& value : values) {
    parts.push_back(
        phrase(exact && !value.outlook.exact ? "engine.value.estimated" : "engine.value")
            .with("pit", value.pit.number)
            .with("margin", signed_margin(value.outlook.margin)));
  }
  return phrase(exact ? "engine.values.exact" : "engine.values.estimated")
      .with("values", Message::joined(std::move(parts), ", "));
}

void Adviser::look_at(const RuleSet& rules, const Position& position) {
  if (rules != rules_ || position != position_) {
    rules_ = rules;
    position_ = position;
    suggestions_.reset();
    suggesting_ = Job<std::vector<Suggestion>>(
        *runner_, [rules, position](const std::atomic<bool>& cancelled) {
          return suggest_goals(rules, position, {nodes_for_each_suggestion, &cancelled});
        });
    values_.reset();
    valuing_.cancel();
  }
}

const std::vector<MoveValue>* Adviser::move_values(const RuleSet& rules, const Position& position) {
  look_at(rules, position);
  // It comes last, so that it holds up nothing that the author is waiting for.
  if (!values_ && !valuing_.pending() && suggestions(rules, position) != nullptr) {
    valuing_ = {*runner_, [rules, position](const std::atomic<bool>& cancelled) {
                  return assess(rules, position, {nodes_for_move_values, &cancelled});
                }};
  }
  if (auto found = valuing_.take()) {
    values_ = std::move(found);
  }
  return values_ ? &*values_ : nullptr;
}

const std::vector<Suggestion>* Adviser::suggestions(const RuleSet& rules,
                                                    const Position& position) {
  look_at(rules, position);
  if (auto found = suggesting_.take()) {
    suggestions_ = std::move(found);
  }
  return suggestions_ ? &*suggestions_ : nullptr;
}

const std::vector<Branch>* Adviser::branches(const Task& task, const std::vector<Pit>& line) {
  if (!have_same_solution(task, task_)) {
    task_ = {task.rules, task.start, task.goal};
    tree_.clear();
    growing_.cancel();
  }
  if (!tree_.contains(line) && !growing_.pending()) {
    growing_ = {*runner_, [asked = task_, line](const std::atomic<bool>& cancelled) {
                  return std::pair(line, branches_after(asked, line, {.cancel = &cancelled}));
                }};
  }
  if (auto grown = growing_.take()) {
    tree_.insert(std::move(*grown));
  }
  const auto found = tree_.find(line);
  return found == tree_.end() ? nullptr : &found->second;
}

}  // namespace mangala::editor
