#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "live/device.hpp"
#include "screens/app.hpp"
#include "tests/player/recording_canvas.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

/// A host with a clock that the test winds, and jobs that it can hold back.
class TestHost final : public view::Host, public JobRunner {
 public:
  explicit TestHost(Storage& storage);

  JobRunner& jobs() override { return *this; }
  Storage& storage() override { return storage_; }
  std::int64_t clock() override { return milliseconds; }
  std::uint64_t random_seed() override;
  void play_sound(view::Sound sound) override { sounds.push_back(sound); }
  bool has_voice(const std::string& language) override { return voices.contains(language); }
  void speak(const std::vector<Text::Version>& passages) override { speech = passages; }
  bool is_speaking() override { return !speech.empty(); }
  bool copy_text(const std::string& text) override {
    clipboard = can_save ? text : "";
    return can_save;
  }
  Message save_file(const std::string& name, const std::string& bytes) override;
  void choose_pack() override { ++times_asked_for_a_pack; }
  void set_full_screen(bool full) override { full_screen = full; }
  bool can_join_classes() override { return dialler != nullptr; }
  std::unique_ptr<live::Link> dial(const std::string& address) override { return dialler(address); }

  void submit(std::function<void()> work) override;
  void run_held_jobs();

  /// Counts the runs on this storage, and sets the seeds.
  std::uint64_t run_number;
  bool holds_jobs = false;
  std::int64_t milliseconds = 1'800'000'000'000;
  std::vector<view::Sound> sounds;
  std::set<std::string> voices;
  std::vector<Text::Version> speech;
  std::string clipboard;
  bool can_save = true;
  std::map<std::string, std::string> saved_files;
  int times_asked_for_a_pack = 0;
  bool full_screen = false;
  live::Device::Dial dialler;

 private:
  Storage& storage_;
  std::deque<std::function<void()>> held_;
  std::uint64_t seeds_ = 0;
};

/// The packs in lessons/ that have these file names.
std::vector<Shared<Pack>> course_packs(const std::vector<std::string>& names = {"mangala.json"});

/// Uses the player as a person would, with no window: by what is on the screen.
class Driver {
 public:
  /// Starts at the home screen. Drivers that share a storage are like runs on one computer.
  explicit Driver(std::vector<Shared<Pack>> packs = course_packs(), Storage* storage = nullptr,
                  Language language = Language::English);

  void resize(float width, float height);
  /// Sends the input and draws a frame, with no time passing.
  void send(view::Input input);
  void wait(double seconds);
  /// Waits until nothing moves.
  void settle();

  // Each of these settles afterwards. `tap` scrolls to the item, and fails the test if it cannot.
  void tap(const std::string& id);
  void press(view::Key key);
  void type(const std::string& text);
  void open_pack(const std::string& json, const std::string& address = "");

  /// Like `tap`, but leaves the stones moving.
  void touch(const std::string& id);
  /// Touches the same spot again, a fifth of a second later.
  void double_tap(const std::string& id);
  /// Fills in the screen that asks for a name.
  void give_name(const std::string& name, const std::string& number = "");
  /// Taps the button of this profile.
  void choose(const std::string& label);
  /// From a screen with *Hand in*, as the current pupil. Gives the file.
  std::string hand_in();

  [[nodiscard]] bool shows(const std::string& id) const;
  [[nodiscard]] bool can_use(const std::string& id) const;
  /// Empty if there is no such item.
  [[nodiscard]] std::string text(const std::string& id) const;
  /// The count that the board shows for a hole such as `S4`.
  [[nodiscard]] int stones(const std::string& hole) const;

  /// What is wrong with the screen as drawn: text that is untranslated, covered, clipped or cut
  /// short; repeated ids; targets that are too small, overlap or lie outside the window. Empty if
  /// all is well.
  [[nodiscard]] std::string faults() const;
  /// The `faults` that the screen has on a phone held either way and on a desktop, in both
  /// languages, with normal and with the largest text. There, what must be pressed or read in order
  /// to go on has to be in view too: a card's buttons and feedback, a keyboard, two compared
  /// boards.
  [[nodiscard]] std::string faults_in_every_look();

  [[nodiscard]] view::App& app() { return app_; }
  [[nodiscard]] const RecordingCanvas& canvas() const { return canvas_; }
  [[nodiscard]] TestHost& host() { return host_; }
  [[nodiscard]] const view::Controls& controls() const { return app_.controls(); }

 private:
  void frame();
  [[nodiscard]] std::string faults_down_the_page();
  /// Waits if the player would take the gesture for the second half of a double tap.
  void pause_before(const view::Input& gesture);

  MemoryStorage own_storage_;
  TestHost host_;
  view::App app_;
  RecordingCanvas canvas_;
  view::Rect window_{0, 0, 1280, 800};
  double now_ = 0;
  view::Input last_gesture_;
  double last_gesture_time_ = -1;
};

}  // namespace mangala::test
