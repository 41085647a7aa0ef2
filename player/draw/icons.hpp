#pragma once

#include <cstdint>

#include "draw/canvas.hpp"

namespace mangala::view {

/// Drawn as shapes, because the font lacks some of them.
enum class Icon : std::uint8_t {
  None,
  Tick,
  Cross,
  Dot,
  Star,
  Back,
  Forward,
  First,
  Last,
  Replay,
  Menu,
  Person,
  Tower,
  Easel,
  Speaker,
  Lens,
};

/// The icon fills a square with this side.
void draw_icon(Canvas& canvas, Icon icon, Point centre, float side, Color color);

}  // namespace mangala::view
