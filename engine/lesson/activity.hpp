#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "base/job.hpp"
#include "lesson/diagnosis.hpp"
#include "pack/plan.hpp"
#include "scene/command.hpp"
#include "scene/step_view.hpp"

namespace mangala {

enum class Style : std::uint8_t {
  Practice,
  /// No hints, one attempt, and no verdict.
  Test,
  /// Answers are marked but held back until the teacher reveals them.
  Class,
};

struct ActivitySetup {
  Shared<Step> step;
  StepPlan plan;
  Style style = Style::Practice;
  JobRunner* jobs = nullptr;
  std::uint64_t budget_nodes = 0;
  std::uint64_t seed = 0;
  Topics untaught;
  Knowledge knowledge;
};

/// How one type of step is played. Retry replaces the activity with a fresh one.
class Activity {
 public:
  explicit Activity(ActivitySetup setup) : setup_(std::move(setup)) {}
  virtual ~Activity() = default;

  /// Gets only commands that `describe` has offered.
  virtual void handle(const Command& command) = 0;
  [[nodiscard]] StepView view() const;
  /// The right answer in words, for the end of a test.
  [[nodiscard]] virtual Message answer() const { return {}; }

  /// Takes in finished background work.
  void poll();
  std::vector<Beat> take_beats() { return std::exchange(beats_, {}); }

  /// What the learner has done since the last call.
  std::vector<Deed> take_deeds() { return std::exchange(deeds_, {}); }
  /// Brings a fresh activity to where the attempt left off.
  void resume(const Attempt& attempt);
  [[nodiscard]] bool done() const { return done_; }
  /// Those of the first mistake that had any: one, unless several were as likely.
  [[nodiscard]] const std::vector<const Misconception*>& causes() const { return causes_; }

 protected:
  /// Adds to a view that already has the author's words, the starting board and the feedback.
  virtual void describe(StepView& view) const = 0;
  /// Takes up an answer that was given earlier, and that `judge_deed` has judged.
  virtual void restore(const Judged& /*judged*/) {}

  [[nodiscard]] const Step& step() const { return *setup_.step; }
  [[nodiscard]] const StepPlan& plan() const { return setup_.plan; }
  [[nodiscard]] Style style() const { return setup_.style; }
  [[nodiscard]] Side learner() const { return setup_.plan.learner; }
  [[nodiscard]] std::uint64_t seed() const { return setup_.seed; }
  /// The author's text, with the engine's numbers in it.
  [[nodiscard]] Message authored(const Text& text) const;

  /// What is worth saying of this step's moves to this learner.
  [[nodiscard]] Telling telling() const;
  std::optional<Diagnosis> find_cause(const Judged& wrong);

  /// Each of these takes the place of the last feedback and its paths.
  void say(Tone tone, Message feedback);
  /// Says the author's words, if there are any, in place of the engine's praise.
  void praise(const Text& authors, const Message& story = {});
  /// Names the cause after any words of the author's, and shows both paths.
  void correct(const Diagnosis& diagnosis, const Message& authors = {});
  /// Adds to the last feedback.
  void trace(std::vector<Hole> path, std::vector<Hole> mistaken = {});

  void show(Beat beat) { beats_.push_back(std::move(beat)); }
  void give(Deed deed) { deeds_.push_back(std::move(deed)); }
  void finish() { done_ = true; }
  void reopen() { done_ = false; }
  /// Ends a test's step without saying how it went.
  void finish_test();
  /// Puts the board at the end of the moves, and lets the learner step through them.
  static void show_line(StepView& view, std::vector<Move> line);

  /// Runs `work(Budget)` in the background, then `then` with its result from `poll`.
  /// `work` must own copies of all that it reads.
  template <typename Work, typename Then>
  void think(Work work, Then then) {
    const std::uint64_t nodes = setup_.budget_nodes;
    job_ = Job<Continuation>(*setup_.jobs, [work, then, nodes](const std::atomic<bool>& cancelled) {
      return Continuation([then, outcome = work(Budget{nodes, &cancelled})] { then(outcome); });
    });
  }
  [[nodiscard]] bool thinking() const { return job_.pending(); }
  void stop_thinking() { job_.cancel(); }

 private:
  using Continuation = std::function<void()>;

  ActivitySetup setup_;
  Message feedback_;
  Tone tone_ = Tone::Neutral;
  bool is_praised_ = false;
  std::vector<Hole> path_;
  std::vector<Hole> mistaken_path_;
  std::vector<const Misconception*> causes_;
  std::vector<Beat> beats_;
  std::vector<Deed> deeds_;
  bool done_ = false;
  Job<Continuation> job_;
};

/// The activity for the step's type, or a notice if the step must be skipped.
std::unique_ptr<Activity> make_activity(ActivitySetup setup);

}  // namespace mangala
