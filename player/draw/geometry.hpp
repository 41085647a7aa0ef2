#pragma once

#include <algorithm>
#include <cmath>

namespace mangala::view {

inline constexpr float pi = 3.14159265F;

struct Point {
  float x = 0;
  float y = 0;

  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  Point operator*(float factor) const { return {x * factor, y * factor}; }
  [[nodiscard]] float length() const { return std::hypot(x, y); }
};

inline Point between(Point from, Point to, float part) {
  return from + (to - from) * part;
}

inline Point at_angle(float radians) {
  return {std::cos(radians), std::sin(radians)};
}

struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static Rect around(Point centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }

  [[nodiscard]] float right() const { return x + width; }
  [[nodiscard]] float bottom() const { return y + height; }
  [[nodiscard]] Point centre() const { return {x + width / 2, y + height / 2}; }
  /// The corner radius that makes it a circle, or a box with round ends.
  [[nodiscard]] float round_ends() const { return std::min(width, height) / 2; }
  [[nodiscard]] bool empty() const { return width <= 0 || height <= 0; }
  [[nodiscard]] bool contains(Point point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }
  [[nodiscard]] Rect inset(float sides, float ends) const {
    return {x + sides, y + ends, width - 2 * sides, height - 2 * ends};
  }
  [[nodiscard]] Rect inset(float margin) const { return inset(margin, margin); }
  [[nodiscard]] Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
  [[nodiscard]] Rect overlap(Rect other) const {
    const float left = std::max(x, other.x);
    const float top = std::max(y, other.y);
    return {left, top, std::max(0.F, std::min(right(), other.right()) - left),
            std::max(0.F, std::min(bottom(), other.bottom()) - top)};
  }
  /// The middle part, if the rectangle is wider than `most`.
  [[nodiscard]] Rect no_wider_than(float most) const {
    return inset(std::max(0.F, (width - most) / 2), 0);
  }

  // Each of these removes a strip from the rectangle and returns the strip.
  Rect cut_top(float size) {
    y += size;
    height -= size;
    return {x, y - size, width, size};
  }
  Rect cut_bottom(float size) {
    height -= size;
    return {x, bottom(), width, size};
  }
  Rect cut_left(float size) {
    x += size;
    width -= size;
    return {x - size, y, size, height};
  }
  Rect cut_right(float size) {
    width -= size;
    return {right(), y, size, height};
  }
};

}  // namespace mangala::view
