#pragma once

#include <optional>
#include <vector>

#include "lesson/activity.hpp"
#include "lesson/step_behaviour.hpp"

namespace mangala {

/// A step that is answered by one tap or one option, in whichever style.
class OneTap : public Activity {
 public:
  using Activity::Activity;

  void handle(const Command& command) final;

 protected:
  [[nodiscard]] const std::vector<Option>& options() const { return options_; }
  /// Says why the answer is wrong, without giving the right one away.
  [[nodiscard]] virtual Message object_to(const Command& answer) const = 0;
  /// Shows what the right answer leads to, and returns the words for it.
  virtual Message conclude(const Command& answer) = 0;
  virtual void hint() {}

  /// Adds the options to the view, and marks the answers so far on them or on its board.
  void mark_answers(StepView& view) const;

 private:
  struct Marked {
    Command answer;
    Emphasis emphasis = Emphasis::Selected;
  };

  void restore(const Judged& judged) final;
  [[nodiscard]] Deed deed_of(const Command& answer) const;
  [[nodiscard]] bool is_right(const Command& answer) const;
  [[nodiscard]] Command a_right_answer() const;
  void reveal();

  std::vector<Option> options_ = options_of(step(), plan());
  std::vector<Marked> marked_;
};

}  // namespace mangala
