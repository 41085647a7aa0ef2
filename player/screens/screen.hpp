#pragma once

#include <optional>

#include "draw/ui.hpp"
#include "screens/context.hpp"

namespace mangala::view {

/// One page of the player. It takes time and input as arguments, so it needs no window.
class Screen {
 public:
  explicit Screen(Context& context) : context_(context) {}
  virtual ~Screen() = default;

  virtual void draw(Ui& ui) = 0;
  /// Moves animations on, and takes in finished background work.
  virtual void update(double /*seconds*/) {}
  /// How soon the screen needs another frame with no input; empty if it can sleep.
  [[nodiscard]] virtual std::optional<double> next_frame_in() const { return std::nullopt; }
  /// Gets each input before the controls do. Returns whether it has taken it.
  virtual bool intercept(const Input& /*input*/, Controls& /*controls*/) { return false; }
  /// Gets keys and text that no control has a use for.
  virtual void handle(const Input& /*input*/) {}
  /// True if Space types a space instead of pressing a button.
  [[nodiscard]] virtual bool takes_text() const { return false; }
  /// False if the screen says for itself whose work it shows, or shows nobody's.
  [[nodiscard]] virtual bool needs_name_above() const { return true; }
  /// The step on the screen, if a link can lead to it.
  [[nodiscard]] virtual std::optional<StepRef> linked_step() const { return std::nullopt; }
  /// Of a clock that runs against the pupil even while another screen covers this one.
  [[nodiscard]] virtual std::optional<ClockTime> time_left() const { return std::nullopt; }
  /// While such a screen is open, the analysis board is not.
  [[nodiscard]] virtual bool is_contest() const { return false; }
  /// Follows what other windows have done. Returns whether that has changed the screen.
  virtual bool catch_up() { return false; }
  /// The window is no longer seen, and may never be again.
  virtual void pause() {}
  /// The screen is closing, perhaps with the program.
  virtual void leave() {}

 protected:
  [[nodiscard]] Context& context() const { return context_; }
  [[nodiscard]] Action go_back() const;

 private:
  Context& context_;
};

}  // namespace mangala::view
