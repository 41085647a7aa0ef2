#include "draw/canvas.hpp"

#include <array>

#include "pack/image.hpp"

namespace mangala::view {

Color mix(Color from, Color to, float part) {
  const auto channel = [part](std::uint8_t first, std::uint8_t second) {
    return static_cast<std::uint8_t>(
        std::lround(static_cast<float>(first) * (1 - part) + static_cast<float>(second) * part));
  };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
          channel(from.alpha, to.alpha)};
}

Rect fitted_box(const Image& image, Rect room) {
  const auto width = static_cast<float>(std::max(image.width(), 1));
  const auto height = static_cast<float>(std::max(image.height(), 1));
  const float scale = std::max(0.F, std::min(room.width / width, room.height / height));
  return Rect::around(room.centre(), scale * width, scale * height);
}

void Canvas::fill_circle(Point centre, float radius, Color color) {
  fill_box(Rect::around(centre, 2 * radius, 2 * radius), radius, color);
}

void Canvas::stroke_circle(Point centre, float radius, float line_width, Color color) {
  stroke_box(Rect::around(centre, 2 * radius, 2 * radius), radius, line_width, color);
}

void Canvas::line(Point from, Point to, float line_width, Color color) {
  polyline(std::array{from, to}, line_width, color);
}

void Canvas::centred_text(Point centre, std::string_view words, Font font, Color color) {
  text({centre.x - measure(words, font) / 2, baseline_at(centre.y, font)}, words, font, color);
}

}  // namespace mangala::view
