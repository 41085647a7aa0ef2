#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "draw/double_tap.hpp"
#include "screens/screen.hpp"

namespace mangala::view {

/// The whole player, apart from its window. A host gives it input, time and a canvas.
class App {
 public:
  /// `usual_language` serves unless the user has chosen one.
  App(Host& host, std::vector<Shared<Pack>> shipped, Language usual_language);

  /// The home screen, under any notices and the question of who is playing.
  void start();
  /// Adds a pack to the library and shows it, or shows why not. `read` gives the file's bytes or
  /// throws Error, and runs in the background.
  void open_pack(std::string file_name, std::function<std::string()> read,
                 std::string address = {});
  /// `address` may name a lesson to open, as `LESSON` or `LESSON/STEP`.
  void show_pack(const Shared<Pack>& pack, const std::string& address);

  /// Another window may have saved something.
  void refresh();
  /// No time passes while the window cannot be seen.
  void set_hidden(bool hidden);
  /// The device has woken or found a network, so a live class is called at once.
  void reconnect();

  /// Input waits for the next frame.
  void input(Input input) { inputs_.push_back(std::move(input)); }
  /// `now` is in seconds, from any origin.
  void frame(Canvas& canvas, Rect window, double now);
  /// How soon another frame is needed; empty if only input or finished work calls for one.
  [[nodiscard]] std::optional<double> next_frame_in() const;

  [[nodiscard]] Context& context() { return context_; }
  [[nodiscard]] const Controls& controls() const { return controls_; }

 private:
  struct Loaded {
    std::string bytes;
    Shared<Pack> pack;
  };

  struct Opening {
    std::string address;
    Job<Loaded> loading;
  };

  void update(double seconds);
  void finish_openings();
  void add_to_library(const Loaded& loaded, const std::string& address);
  /// Returns whether that has changed the screen.
  bool catch_up();
  /// The same, for what a live class has said.
  bool follow_class();
  [[nodiscard]] bool is_paused() const;
  void handle(Input input);
  void draw(Canvas& canvas, Rect window);
  void draw_waiting(Ui& ui);
  /// Says whose work this is, or that it is not being saved.
  void draw_strip(Ui& ui);

  Context context_;
  Controls controls_;
  std::deque<Input> inputs_;
  std::deque<Opening> openings_;
  /// Told in one notice, when the last opening has finished.
  std::vector<Message> opening_failures_;
  DoubleTapGuard guard_;
  double now_ = 0;
  /// Empty if no time is to be counted up to the next frame.
  std::optional<double> last_frame_;
  double waited_ = 0;
  double last_try_to_save_ = 0;
  bool hidden_ = false;
  bool was_paused_ = false;
  /// An author's preview is nobody's work.
  bool has_pupils_ = false;
  /// The list of controls no longer matches the screen.
  bool stale_ = true;
};

}  // namespace mangala::view
