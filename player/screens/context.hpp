#pragma once

#include <memory>
#include <vector>

#include "draw/controls.hpp"
#include "learner/library.hpp"
#include "learner/marker.hpp"
#include "learner/patient_storage.hpp"
#include "learner/settings.hpp"
#include "screens/class_teams.hpp"
#include "screens/host.hpp"

namespace mangala::view {

class Attendance;
struct Entrance;
class Screen;

/// What the screens share: the host, the learner's data, and the stack of screens.
class Context {
 public:
  Context(Host& host, std::vector<Shared<Pack>> shipped);
  ~Context();

  [[nodiscard]] Host& host() const { return host_; }
  [[nodiscard]] PatientStorage& storage() { return storage_; }
  [[nodiscard]] Message storage_advice() const {
    return is_saved() && !class_mode && !attendance_ ? host_.storage_advice() : Message();
  }
  [[nodiscard]] bool is_saved() const { return storage_.failure().empty(); }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] Library& library() { return library_; }
  /// The guest's, until somebody has said who they are. In a live class, the seat's.
  [[nodiscard]] Workbook& workbook();
  /// Where games and boards are kept. That is the workbook, except in a live class.
  [[nodiscard]] Workbook& archive();
  [[nodiscard]] const Profile& profile() { return workbook().profile(); }
  /// Null outside a live class.
  [[nodiscard]] Attendance* attendance() const { return attendance_.get(); }
  [[nodiscard]] const Marker& marker() const { return marker_; }
  /// It may lag behind the workbook, except in an action given to `when_marked`.
  [[nodiscard]] const Progress& progress() const { return marker_.progress(); }
  /// Nothing is known of a class.
  [[nodiscard]] Knowledge knowledge() const {
    return class_mode ? Knowledge() : progress().knowledge();
  }

  /// For one touch board in front of a class: answers are held back, and nothing is saved.
  bool class_mode = false;
  /// The screens are inside the editor's window, where no pupil is.
  bool is_hosted = false;
  Teams teams;
  /// The device has names, and none has been chosen since the start.
  bool must_ask_who = false;
  Language language = Language::English;

  void change_settings(const Settings& settings);
  /// For a host whose window enters and leaves full screen in other ways too.
  void note_full_screen(bool full) { settings_.full_screen = full; }
  [[nodiscard]] Workbook open_workbook(const Profile& profile);
  void switch_profile(const Profile& profile);
  void join_class(Entrance entrance);
  /// The seat is kept, to come back to.
  void leave_class();
  /// For a change of workbook.
  void forget_marks();
  /// Takes in what other windows have saved, and saves what could not be.
  void refresh();
  /// Takes in finished grading, and tells of files that could not be read or saved.
  void update();

  /// Runs the action once the progress is up to date, which is mostly at once.
  void when_marked(Action action);
  [[nodiscard]] bool is_waiting() const { return !waiting_.empty(); }
  void stop_waiting() { waiting_.clear(); }

  /// The notice waits for `show_notices`, so that no change of screens hides or closes it unread.
  void tell(const Message& title, const Message& text);
  /// The same, for a notice that is a question.
  void ask(std::unique_ptr<Screen> notice);
  /// Opens the waiting notices, with the earliest on top.
  void show_notices();

  void push(std::unique_ptr<Screen> screen);
  /// A closed screen lives until the next frame, since its own button may have closed it.
  void close(const Screen& screen);
  void close_all_but(std::size_t count);
  /// What Back does on this screen. Empty if a live class holds the pupil there.
  [[nodiscard]] Action way_back(const Screen& screen);
  /// That of the topmost screen that has one.
  [[nodiscard]] std::optional<StepRef> open_step() const;
  [[nodiscard]] bool is_in_contest() const;
  [[nodiscard]] Screen* top() const { return screens_.empty() ? nullptr : screens_.back().get(); }
  /// The `time_left` of a screen under the top one.
  [[nodiscard]] std::optional<ClockTime> covered_clock() const;
  [[nodiscard]] std::size_t depth() const { return screens_.size(); }
  /// Whether the stack has changed since the last call. Destroys closed screens.
  bool take_change();

 private:
  void follow_profile();

  Host& host_;
  PatientStorage storage_;
  Settings settings_;
  Library library_;
  Workbook workbook_;
  std::unique_ptr<Attendance> attendance_;
  Marker marker_;
  std::vector<Action> waiting_;
  bool told_of_failed_save_ = false;
  bool changed_ = false;
  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> closed_;
  std::vector<std::unique_ptr<Screen>> notices_;
};

}  // namespace mangala::view
