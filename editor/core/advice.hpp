#pragma once

#include <map>
#include <optional>
#include <vector>

#include "base/job.hpp"
#include "i18n/message.hpp"
#include "search/assess.hpp"
#include "search/judge.hpp"

namespace mangala::editor {

struct Suggestion {
  Goal goal;
  /// "Win in 3 · one solution".
  Message label;
};

/// Goals that can be reached from the position, and that at least one first move misses.
std::vector<Suggestion> suggest_goals(const RuleSet& rules, const Position& position,
                                      Budget budget);

/// One move of a task's solution tree.
struct Branch {
  Move move;
  /// Whether the learner can still reach the goal after it.
  Answer keeps_goal = Answer::Undecided;
  /// The goal is met or lost, so the tree ends here.
  bool is_leaf = false;
  /// The main line's move, or the reply that refutes a wrong move.
  bool is_main = false;
};

/// Every move after `line`, which holds both sides' legal moves from the task's start.
std::vector<Branch> branches_after(const Task& task, const std::vector<Pit>& line, Budget budget);

/// Scripted replies make no difference to this.
bool have_same_solution(const Task& one, const Task& other);

/// What a move does, in a word or two: "pair 4".
Message move_in_brief(const Move& move);

/// How the game ends after each move, and whether that is exact or estimated.
Message describe_move_values(std::vector<MoveValue> values);

/// Works out advice on the selected step in the background. Ask every frame: an answer is null
/// until it is ready, and asking about something else cancels the work.
class Adviser {
 public:
  explicit Adviser(JobRunner& runner) : runner_(&runner) {}

  const std::vector<Suggestion>* suggestions(const RuleSet& rules, const Position& position);
  const std::vector<MoveValue>* move_values(const RuleSet& rules, const Position& position);
  const std::vector<Branch>* branches(const Task& task, const std::vector<Pit>& line);

 private:
  void look_at(const RuleSet& rules, const Position& position);

  JobRunner* runner_;

  RuleSet rules_;
  std::optional<Position> position_;
  std::optional<std::vector<Suggestion>> suggestions_;
  Job<std::vector<Suggestion>> suggesting_;
  std::optional<std::vector<MoveValue>> values_;
  Job<std::vector<MoveValue>> valuing_;

  Task task_;
  std::map<std::vector<Pit>, std::vector<Branch>> tree_;
  Job<std::pair<std::vector<Pit>, std::vector<Branch>>> growing_;
};

}  // namespace mangala::editor
