#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "pack/plan.hpp"

namespace mangala {

class Activity;
struct ActivitySetup;

struct GoalSpec {
  Goal goal;
  Kept kept;

  bool operator==(const GoalSpec&) const = default;
};

/// The author's words for a wrong answer.
struct Feedback {
  std::map<Pit, Text> by_first_pit;
  Text other;

  bool operator==(const Feedback&) const = default;
};

struct TaskStep {
  std::optional<GoalSpec> goal;
  std::vector<Text> hints;
  Text success;
  Feedback feedback;
  Replies replies;
  std::vector<std::string> themes;
  std::optional<int> difficulty;
  /// After a wrong move that a reply spoils, the learner is asked to find that reply.
  bool asks_refutation = false;

  static const StepType& type();
  bool operator==(const TaskStep&) const = default;
};

void list_task_keys(Keys& keys, TaskStep& task);
std::unique_ptr<Activity> start_task(ActivitySetup setup);

/// Proves a task from the plan's start, and adds its proof, main line and problems to the plan.
/// Returns whether the main line is known.
bool plan_task(const TaskStep& step, StepPlan& plan, Budget budget);

/// The task that a learner is set. The plan must have a proof.
Task task_of(const TaskStep& step, const StepPlan& plan);

}  // namespace mangala
