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
  /// Paths start from the step.
  Problems problems;
  /// False if the step must be skipped: it has an error, or something in it is unknown.
  bool playable = false;
  Handover next;
};

/// The rules of the lesson's steps that name none; empty if they are unusable.
std::optional<RulesSpec> lesson_rules(const Pack& pack, const Lesson& lesson);

/// The plan depends on its arguments alone, so it may be cached by them.
StepPlan plan_step(const Step& step, const std::optional<RulesSpec>& inherited_rules,
                   const Handover& previous, Budget budget);

/// Plans one step, after as many earlier ones as its board depends on.
StepPlan plan_step(const Pack& pack, const Lesson& lesson, std::size_t index, Budget budget);

/// The task that a learner is set. The plan must have a proof.
Task task_of(const TaskStep& step, const StepPlan& plan);

/// The board of one variant in a compare step: a starting position becomes that variant's own.
Position variant_start(const StepPlan& plan, const RuleSet& variant);

}  // namespace mangala
