#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <variant>

#include "draw/geometry.hpp"

namespace mangala::editor {

enum class Key : std::uint8_t {
  Tab,
  Left,
  Right,
  Up,
  Down,
  PageUp,
  PageDown,
  Home,
  End,
  Insert,
  Delete,
  Backspace,
  Enter,
  Escape,
  F1,
  F2,
  F5,
  F10,
  /// A letter, digit or sign, pressed with Ctrl.
  Character,
};

struct KeyTap {
  Key key = Key::Character;
  bool ctrl = false;
  bool shift = false;
  bool alt = false;
  /// In lower case, as the keyboard's layout has it.
  char character = 0;

  static KeyTap control(char character) { return {.ctrl = true, .character = character}; }

  bool operator==(const KeyTap&) const = default;
};

struct MouseButton {
  /// 0 is the left button and 1 the right.
  int button = 0;
  bool down = false;
  bool shift = false;
  bool ctrl = false;
};

struct Wheel {
  float notches = 0;
};

/// A point is a move of the mouse, and a char32_t is a typed character.
using InputEvent = std::variant<view::Point, MouseButton, Wheel, KeyTap, char32_t>;

/// The keyboard's share of one frame.
struct Keystrokes {
  std::optional<KeyTap> tap;
  std::u32string typed;
};

/// ImGui 1.86 sees only the state of keys and buttons at each frame, and so would miss a quick
/// tap. This hands it one change a frame.
class InputQueue {
 public:
  void push(const InputEvent& event);
  [[nodiscard]] bool empty() const { return events_.empty() && !needs_rest_; }

  /// Call before each frame. With `keep_tab`, Tab does not move between text fields.
  Keystrokes feed(bool keep_tab);

 private:
  std::deque<InputEvent> events_;
  /// A key is up again for one frame before anything else happens.
  bool needs_rest_ = false;
};

}  // namespace mangala::editor
