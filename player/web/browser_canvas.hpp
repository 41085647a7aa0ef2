#pragma once

#include <emscripten/val.h>

#include <utility>

#include "draw/canvas.hpp"

namespace mangala::web {

/// Draws through the page's `Painter`, in CSS pixels.
class BrowserCanvas final : public view::Canvas {
 public:
  explicit BrowserCanvas(emscripten::val painter) : painter_(std::move(painter)) {}

  void fill_box(view::Rect box, float corner_radius, view::Color color) override;
  void gradient_box(view::Rect box, float corner_radius, const view::Gradient& gradient) override;
  void stroke_box(view::Rect box, float corner_radius, float line_width,
                  view::Color color) override;
  void polygon(std::span<const view::Point> corners, view::Color color) override;
  void polyline(std::span<const view::Point> points, float line_width, view::Color color) override;
  void text(view::Point baseline, std::string_view words, view::Font font,
            view::Color color) override;
  float measure(std::string_view words, view::Font font) override;
  void image(view::Rect box, const Image& image) override;
  void push_clip(view::Rect box) override;
  void pop_clip() override;

 private:
  void trace_box(view::Rect box, float corner_radius);
  void trace_line(std::span<const view::Point> points);

  emscripten::val painter_;
};

}  // namespace mangala::web
