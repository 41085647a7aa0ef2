#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "pack/model.hpp"
#include "pack/problem.hpp"

namespace mangala {

/// What one step hands to the next.
struct Handover {
  /// False before the first step of a lesson.
  bool started = false;
  /// Empty after a step whose outcome is not known.
  std::optional<Position> position;
  RuleSet rules;
  Side learner = Side::South;
  /// True until the learner acts or the board advances; till then either side may become theirs.
  bool side_is_open = true;

  bool operator==(const Handover&) const = default;
};

/// All that the engine works out about a step before a learner meets it.
struct StepPlan {
  RuleSet rules;
  Message rules_name;
  /// The board that the step starts from, whenever it can be read, even if it is impossible.
  std::optional<Position> start;
  /// The side drawn at the bottom.
  Side learner = Side::South;
  /// The moves along which the step advances the board: for a task, its main line.
  std::vector<Move> moves;
  /// For a task whose goal could be tried.
  std::optional<Proof> proof;
  /// For a select step: the holes to find.
  std::vector<Hole> answer;
  /// For a setup step: a right board.
  std::optional<Position> example;
  /// Paths start from the step.
  Problems problems;
  /// False if the step must be skipped: it has an error, or something in it is unknown.
  bool playable = false;
  Handover next;
};

/// What a type of step makes its part of a plan with.
class StepPlanner {
 public:
  StepPlanner(const Step& step, Budget budget) : step_(step), budget_(budget) {}

  [[nodiscard]] const Step& step() const { return step_; }
  [[nodiscard]] StepPlan& plan() { return plan_; }
  [[nodiscard]] Budget budget() const { return budget_; }

  void error(std::string path, const Message& message);
  void warn(std::string path, const Message& message);
  /// Reports that a key is empty, unless it has been reported already as unusable.
  void require_filled(bool filled, const char* key, const char* message_key);
  void check_hole(Hole hole, std::string path);
  /// Plays the step's `move`. Returns whether it could.
  bool plan_single_move(std::optional<Pit> pit);

 protected:
  const Step& step_;
  StepPlan plan_;
  Budget budget_;
};

/// The board of a step that continues from no other. It may be impossible. Throws Error if it
/// cannot be read.
Position own_board(const Step& step, const RuleSet& rules);

/// The rules of the lesson's steps that name none; empty if they are unusable.
std::optional<RulesSpec> lesson_rules(const Pack& pack, const Lesson& lesson);

/// The plan depends on its arguments alone, so it may be cached by them.
StepPlan plan_step(const Step& step, const std::optional<RulesSpec>& inherited_rules,
                   const Handover& previous, Budget budget);

/// Plans one step, after as many earlier ones as its board depends on.
StepPlan plan_step(const Pack& pack, const Lesson& lesson, std::size_t index, Budget budget);

}  // namespace mangala
