#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "draw/geometry.hpp"

namespace mangala {
class Image;
}

namespace mangala::view {

struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  [[nodiscard]] constexpr Color faded(float opacity) const {
    return {red, green, blue, static_cast<std::uint8_t>(static_cast<float>(alpha) * opacity)};
  }

  bool operator==(const Color&) const = default;
};

constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
          static_cast<std::uint8_t>(hex)};
}

Color mix(Color from, Color to, float part);

struct Gradient {
  /// Vertical runs from top to bottom, and Radial from the centre to the edge.
  enum class Shape : std::uint8_t { Vertical, Radial };

  Shape shape = Shape::Vertical;
  Color from;
  Color to;
};

struct Font {
  /// The em, in pixels.
  float size = 16;
  bool bold = false;
  bool italic = false;
};

/// All that a host must draw. Units are pixels, y runs down, and every edge is anti-aliased.
class Canvas {
 public:
  virtual ~Canvas() = default;

  virtual void fill_box(Rect box, float corner_radius, Color color) = 0;
  virtual void gradient_box(Rect box, float corner_radius, const Gradient& gradient) = 0;
  /// The line is centred on the box's edge.
  virtual void stroke_box(Rect box, float corner_radius, float line_width, Color color) = 0;
  /// The polygon must be convex.
  virtual void polygon(std::span<const Point> corners, Color color) = 0;
  virtual void polyline(std::span<const Point> points, float line_width, Color color) = 0;
  /// One line of UTF-8, starting on its baseline.
  virtual void text(Point baseline, std::string_view words, Font font, Color color) = 0;
  virtual float measure(std::string_view words, Font font) = 0;
  /// Stretched over the box.
  virtual void image(Rect box, const Image& image) = 0;
  /// Clips nest: each narrows the one before.
  virtual void push_clip(Rect box) = 0;
  virtual void pop_clip() = 0;

  void fill_circle(Point centre, float radius, Color color);
  void stroke_circle(Point centre, float radius, float line_width, Color color);
  void line(Point from, Point to, float line_width, Color color);
  void centred_text(Point centre, std::string_view words, Font font, Color color);
};

/// The largest box of the image's shape, in the middle of the room.
Rect fitted_box(const Image& image, Rect room);

/// The baseline that puts capitals and digits in the middle of a line centred on `middle`.
inline float baseline_at(float middle, Font font) {
  return middle + font.size * 0.355F;
}

}  // namespace mangala::view
