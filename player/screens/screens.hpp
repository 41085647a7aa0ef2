#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "lesson/session.hpp"
#include "screens/screen.hpp"

namespace mangala::view {

struct Audience;

/// One more step, and the moves that lead to its board.
struct Onward {
  StepRef step;
  std::vector<Beat> lead_in;
};

/// Steps to play in one go.
struct Outing {
  /// Empty to show the title of each step's lesson.
  Message title;
  std::vector<StepRef> steps;
  std::size_t first = 0;
  /// The steps of a test that were answered earlier, which count in its numbering.
  std::size_t steps_before = 0;
  /// In class mode it is the teacher, whatever this says.
  Viewer viewer = Viewer::Pupil;
  /// The steps are a lesson's, so its stars are shown at the end.
  bool is_lesson = true;
  bool is_recorded = true;
  /// See `SessionOptions`.
  bool follows_up = false;
  /// Shown on the way to the first step.
  std::vector<Beat> lead_in;
  /// Asked with the view of the last step as the learner leaves it, if the steps depend on their
  /// answers.
  std::function<std::optional<Onward>(const StepView&)> onward;
  /// Runs after the screen has closed, if the learner reached the end.
  Action on_finish;
  /// If there is one, the learner may skip, and it runs after the screen has closed.
  Action on_skip;
  /// In class mode, the phones that follow, if there are any.
  std::shared_ptr<Audience> audience;
};

/// All of them, unless a live class is set to fewer.
std::vector<std::size_t> offered_lessons(const Context& context, const Pack& pack);
/// Opens a lesson at the step, or else where the learner left off. A test is taken in order, once
/// its pupil is sure, and one that has been taken shows its end.
void open_lesson(Context& context, const Shared<Pack>& pack, std::size_t lesson,
                 std::optional<std::size_t> step = std::nullopt);

std::unique_ptr<Screen> home_screen(Context& context);
std::unique_ptr<Screen> pack_screen(Context& context, Shared<Pack> pack);
std::unique_ptr<Screen> lesson_screen(Context& context, Outing outing);
std::unique_ptr<Screen> steps_screen(Context& context, const Session& session,
                                     std::function<void(std::size_t)> jump);
std::unique_ptr<Screen> summary_screen(Context& context, Shared<Pack> pack, std::size_t lesson);
std::unique_ptr<Screen> settings_screen(Context& context);
/// `then` runs once a profile has been chosen.
std::unique_ptr<Screen> profiles_screen(Context& context, Action then = {});
/// Runs the action once a pupil with a name has said that it is they who are playing.
void confirm_pupil(Context& context, const Message& why, const Action& then);
/// A notice that each of its buttons closes before it acts. A button may have no action.
std::unique_ptr<Screen> question_screen(Context& context, Message title, Message text,
                                        std::vector<Button> buttons);
/// With an action, the notice is a question, and `confirm` names its yes button.
std::unique_ptr<Screen> notice_screen(Context& context, Message title, Message text,
                                      Message confirm = {}, Action action = {});

}  // namespace mangala::view
