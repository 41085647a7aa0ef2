#pragma once

#include <optional>
#include <vector>

#include "lesson/activity.hpp"
#include "lesson/step_behaviour.hpp"

namespace mangala {

/// Gives each option the key that chooses it.
std::vector<Option> with_keys(std::vector<Option> options);

/// A step that is answered by one tap or one option, in whichever style.
class OneTap : public Activity {
 public:
  using Activity::Activity;

  void handle(const Command& command) final;

 protected:
  [[nodiscard]] const std::vector<Option>& options() const { return options_; }
  /// Says why the answer is wrong.
  virtual void object_to(const Judged& answer) = 0;
  /// Shows what the right answer leads to, and says so.
  virtual void conclude(const Command& answer) = 0;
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
  [[nodiscard]] Judged judged(const Command& answer) const;
  [[nodiscard]] bool is_right(const Command& answer) const;
  [[nodiscard]] Command a_right_answer() const;
  void reveal();

  std::vector<Option> options_ = with_keys(options_of(step(), plan()));
  std::vector<Marked> marked_;
};

}  // namespace mangala
