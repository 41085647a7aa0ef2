#pragma once

#include <optional>
#include <vector>

#include "lesson/activity.hpp"

namespace mangala {

/// A step that is answered by one tap or one option, in whichever style.
class Question : public Activity {
 public:
  using Activity::Activity;

  void handle(const Command& command) final;

 protected:
  /// Any of these is right.
  [[nodiscard]] virtual std::vector<Command> right_answers() const = 0;
  /// Says why the answer is wrong, without giving the right one away.
  [[nodiscard]] virtual Message object_to(const Command& answer) const = 0;
  /// Shows what the right answer leads to, and returns the words for it.
  virtual Message conclude(const Command& answer) = 0;
  virtual void hint() {}

  /// Marks the answers so far on the view's options or board.
  void mark_answers(StepView& view) const;

 private:
  struct Marked {
    Command answer;
    Emphasis emphasis = Emphasis::Selected;
  };

  [[nodiscard]] bool is_right(const Command& answer) const;
  void reveal();

  std::vector<Marked> marked_;
};

}  // namespace mangala
