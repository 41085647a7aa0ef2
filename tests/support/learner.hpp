#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "lesson/session.hpp"
#include "lesson/steps/task.hpp"

namespace mangala::test {

/// Every pack in lessons/ and puzzles/.
std::vector<std::filesystem::path> shipped_packs();

/// Knows a step's answers from the rules and the prover, not from the session that it answers.
class Learner {
 public:
  explicit Learner(const StepRef& ref);
  explicit Learner(const Question& question) : step_(question.ref.step()), plan_(question.plan) {}

  /// The next command on the way to finishing the step.
  [[nodiscard]] Command right_command(const StepView& view) const;
  /// Commands that make one mistake at the start; none if the step cannot be got wrong.
  [[nodiscard]] std::vector<Command> wrong_commands(const StepView& view) const;
  [[nodiscard]] const StepPlan& plan() const { return plan_; }

 private:
  [[nodiscard]] bool is_right_option(const StepView& view, std::size_t option) const;
  [[nodiscard]] Command right_selection(const StepView& view) const;
  [[nodiscard]] Command right_placing(const StepView& view) const;
  [[nodiscard]] std::vector<Command> wrong_placing() const;
  /// Or the opponent's, while the learner is asked for it.
  [[nodiscard]] Command right_move(const StepView& view, const TaskStep& body) const;

  const Step& step_;
  StepPlan plan_;
};

}  // namespace mangala::test
