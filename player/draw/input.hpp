#pragma once

#include <cstdint>
#include <string>

#include "draw/geometry.hpp"

namespace mangala::view {

enum class Key : std::uint8_t {
  Left,
  Right,
  Up,
  Down,
  Tab,
  ShiftTab,
  Enter,
  Space,
  Escape,
  Backspace,
  PageUp,
  PageDown,
};

/// What a host reports. A finger and a mouse are the same thing.
struct Input {
  /// Focus and Use come from a screen reader, which knows an item by its id and not by its place.
  enum class Kind : std::uint8_t { Press, Move, Release, Wheel, Key, Text, Focus, Use };

  Kind kind = Kind::Move;
  Point at;
  /// Wheel: notches, positive towards the top.
  float notches = 0;
  Key key = Key::Enter;
  /// Text: the UTF-8 that was typed. Focus and Use: the item's id.
  std::string text;

  /// No key types this much at once.
  [[nodiscard]] bool is_pasted() const { return kind == Kind::Text && text.size() > 2; }

  static Input press(Point at) { return {Kind::Press, at}; }
  static Input move(Point at) { return {Kind::Move, at}; }
  static Input release(Point at) { return {Kind::Release, at}; }
  static Input wheel(Point at, float notches) { return {Kind::Wheel, at, notches}; }
  static Input of(Key key) { return {.kind = Kind::Key, .key = key}; }
  static Input typed(std::string text) { return {.kind = Kind::Text, .text = std::move(text)}; }
};

}  // namespace mangala::view
