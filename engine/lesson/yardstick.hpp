#pragma once

#include <optional>
#include <vector>

#include "lesson/question.hpp"

namespace mangala {

/// What one version of a question has of its own.
struct Setting {
  Position board;
  /// Empty for a task.
  std::optional<Pit> pit;
};

/// The question must be one that may have versions.
Setting setting_of(const Question& question);

struct Solved {
  Setting setting;
  std::vector<Move> line;
  /// A task's right first pits, or else one number.
  std::vector<int> answer;
};

/// Says whether a question is as hard on another board, and about the same rules.
class Yardstick {
 public:
  /// The budget is for all the boards together.
  Yardstick(const Question& question, Budget budget);

  [[nodiscard]] const Solved& own() const { return own_; }
  [[nodiscard]] bool is_spent() const { return budget_.nodes == 0; }
  std::optional<Solved> if_alike(const Setting& setting);
  /// Whether one who copies the question's answer would be wrong.
  [[nodiscard]] bool has_another_answer(const Solved& other) const;

 private:
  [[nodiscard]] Solved solved_move(const Setting& setting, const Move& move) const;
  [[nodiscard]] std::optional<Solved> move_if_alike(const Setting& setting) const;
  std::optional<Solved> task_if_alike(const Setting& setting);

  const Question& question_;
  const RuleSet& rules_ = question_.plan.rules;
  Budget budget_;
  Solved own_;
};

}  // namespace mangala
