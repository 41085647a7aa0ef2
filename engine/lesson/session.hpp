#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "lesson/activity.hpp"

namespace mangala {

/// One step of a pack.
struct StepRef {
  Shared<Pack> pack;
  std::size_t lesson_index = 0;
  std::size_t step_index = 0;

  [[nodiscard]] const Lesson& lesson() const { return *pack->lessons[lesson_index]; }
  [[nodiscard]] const Step& step() const { return *lesson().steps[step_index]; }
  [[nodiscard]] std::string address() const {
    return pack->id + "/" + lesson().id + "/" + step().id;
  }
};

std::vector<StepRef> steps_of(const Shared<Pack>& pack, std::size_t lesson_index);
Style style_of(const Lesson& lesson);

struct SessionOptions {
  Style style = Style::Practice;
  std::size_t first_step = 0;
  std::uint64_t budget_nodes = Budget().nodes;
  /// For the computer's choices in a `play` step.
  std::uint64_t seed = 0;
  /// Milliseconds since 1970. With none, attempts have no times.
  std::function<std::int64_t()> clock;
  /// Called when a step is completed, and when one that was tried is left.
  std::function<void(const Attempt&)> record;
};

/// A learner's way through a list of steps: a state machine with no screen in it and no search
/// of its own. Commands go in; a StepView and the Beats that lead to it come out.
class Session {
 public:
  Session(std::vector<StepRef> steps, JobRunner& jobs, SessionOptions options = {});

  [[nodiscard]] const std::vector<StepRef>& steps() const { return steps_; }
  /// The number of steps once the session has finished.
  [[nodiscard]] std::size_t index() const { return index_; }
  [[nodiscard]] bool finished() const { return index_ >= steps_.size(); }
  [[nodiscard]] Style style() const { return options_.style; }
  [[nodiscard]] const StepView& view() const { return view_; }
  /// This session's first completed attempt at each step.
  [[nodiscard]] const std::vector<std::optional<Attempt>>& attempts() const { return attempts_; }

  [[nodiscard]] bool accepts(const Command& command) const;
  /// Ignores a command that the view does not offer.
  void handle(const Command& command);
  /// Does nothing until the step is done.
  void next();
  void jump_to(std::size_t index);
  /// Records the step as left, if the learner has begun it.
  void leave();

  /// Takes in finished background work. Returns whether the view has changed.
  bool poll();
  std::vector<Beat> take_beats();

 private:
  void begin(StepPlan plan);
  void refresh();
  void record(Result result);

  std::vector<StepRef> steps_;
  JobRunner& jobs_;
  SessionOptions options_;
  std::vector<std::optional<Attempt>> attempts_;
  std::size_t index_ = 0;

  Job<StepPlan> planning_;
  ActivitySetup setup_;
  std::unique_ptr<Activity> activity_;
  /// Empty once it has been recorded.
  std::optional<Attempt> attempt_;
  /// Where the learner's own route left the board of the step before.
  std::optional<Position> board_left_;
  Message notice_;
  StepView view_;
};

struct Solution {
  Message question;
  /// Empty if the step asks for none.
  Message answer;
};

/// A step's question and its right answer in words, for the end of a test. This may search.
Solution solution_of(const StepRef& ref, Budget budget);
Solution solution_in_plan(const StepRef& ref, StepPlan plan);

}  // namespace mangala
