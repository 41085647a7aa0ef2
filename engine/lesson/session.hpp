#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lesson/activity.hpp"
#include "lesson/disclosure.hpp"
#include "lesson/syllabus.hpp"

namespace mangala {

/// Where a session's answers are kept.
class AnswerSheet {
 public:
  virtual ~AnswerSheet() = default;

  /// All that may have been given to this step.
  [[nodiscard]] virtual Answers answers_at(const StepRef& step) const = 0;
  /// Gives the answer its time.
  virtual void write(const Pack& pack, GivenAnswer answer) = 0;
};

struct SessionOptions {
  Viewer viewer = Viewer::Pupil;
  std::size_t first_step = 0;
  std::uint64_t budget_nodes = Budget().nodes;
  /// For the computer's choices in a `play` step.
  std::uint64_t seed = 0;
  /// With none, nothing is kept and nothing resumed.
  AnswerSheet* sheet = nullptr;
  /// What the learner has shown so far. With none, nothing is taken as known.
  std::function<Knowledge()> knowledge;
  /// After a mistake with a cause, drills on it come before the next step.
  bool follows_up = false;
  /// Whose boards and order of choices a test has. With none, they are the author's.
  std::string pupil;
  /// A step that was solved is shown as it ended, and not afresh.
  bool resumes_solved = false;
};

/// A learner's way through a list of steps: a state machine with no screen in it and no search
/// of its own. Commands go in; a StepView and the Beats that lead to it come out. Each answer is on
/// the sheet before a view shows what came of it, and a step that was left goes on from there.
class Session {
 public:
  Session(std::vector<StepRef> steps, JobRunner& jobs, SessionOptions options = {});

  [[nodiscard]] const std::vector<StepRef>& steps() const { return steps_; }
  /// The number of steps once the session has finished.
  [[nodiscard]] std::size_t index() const { return index_; }
  /// The step at `index`, or a drill that follows it. The session must not have finished.
  [[nodiscard]] const StepRef& current() const { return drill_ ? *drill_ : steps_[index_]; }
  [[nodiscard]] bool is_drilling() const { return drills_ > 0; }
  /// Whether `next` will bring a drill.
  [[nodiscard]] bool will_drill() const;
  [[nodiscard]] bool finished() const { return index_ >= steps_.size(); }
  /// As much as may be shown to the viewer.
  [[nodiscard]] Style style() const { return setup_.style; }
  [[nodiscard]] const RuleSet& rules() const { return setup_.plan.rules; }
  [[nodiscard]] const StepView& view() const { return view_; }
  /// Whether the step has been completed in this session.
  [[nodiscard]] bool has_done(std::size_t index) const { return done_[index]; }

  [[nodiscard]] bool accepts(const Command& command) const;
  /// Ignores a command that the view does not offer.
  void handle(const Command& command);
  /// Does nothing until the step is done.
  void next();
  /// Puts a step after the last.
  void append(StepRef step);
  void jump_to(std::size_t index);
  /// Whether the step is done, and `ask_another` may bring it again on another board.
  [[nodiscard]] bool offers_another() const;
  void ask_another();
  /// Closes this step and the rest as they stand, and then finishes.
  void run_out_of_time();
  /// Takes in finished background work. Returns whether the view has changed.
  bool poll();
  /// Takes up answers that another window has given to this step. Returns whether there were any.
  bool catch_up();
  std::vector<Beat> take_beats();

 private:
  struct Prepared {
    /// As this learner is asked it.
    Question question;
    std::vector<Attempt> attempts;
    Syllabus syllabus;
  };

  [[nodiscard]] Mode mode() const { return style() == Style::Test ? Mode::Test : Mode::Practice; }
  [[nodiscard]] Answers answers_so_far() const;
  static Prepared prepare(const StepRef& ref, const Answers& answers,
                          const std::optional<Syllabus>& syllabus, const std::string& pupil,
                          Budget budget);
  void leave_step();
  void start_drill();
  void begin(Prepared prepared);
  void take_another(std::optional<Question> another);
  void refresh();
  void write(Deed deed);
  void complete();

  std::vector<StepRef> steps_;
  JobRunner& jobs_;
  SessionOptions options_;
  std::vector<bool> done_;
  std::size_t index_ = 0;
  /// Empty if no drill could be found.
  Job<std::optional<Prepared>> preparing_;
  /// That of the last step's pack.
  std::optional<std::pair<Shared<Pack>, Syllabus>> syllabus_;
  std::optional<StepRef> drill_;
  /// How many have followed the step at `index_`.
  int drills_ = 0;
  std::uint64_t drills_made_ = 0;
  /// What the next drills are to be about. A drill on each tells equally likely causes apart.
  std::vector<const Misconception*> to_drill_;
  const Misconception* drilled_ = nullptr;
  ActivitySetup setup_;
  std::unique_ptr<Activity> activity_;
  std::string question_;
  std::string version_;
  /// Empty if none could be found.
  Job<std::optional<Question>> finding_another_;
  std::uint64_t others_asked_ = 0;
  bool has_no_other_ = false;
  /// The answers that close what is left of a test.
  Job<Answers> closing_;
  std::size_t answers_known_ = 0;
  /// Playing about with a step that is completed is no answer.
  bool is_completed_ = false;
  /// Where the learner's own route left the board of the step before.
  std::optional<Position> board_left_;
  Message notice_;
  StepView view_;
};

}  // namespace mangala
