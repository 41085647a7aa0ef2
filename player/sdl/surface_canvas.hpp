#pragma once

#include <SDL.h>

#include <cstdint>
#include <vector>

#include "draw/canvas.hpp"
#include "sdl/lettering.hpp"

namespace mangala::sdl {

/// Draws into a 32-bit RGB surface. SDL's own shapes have jagged edges, so each edge pixel here is
/// shaded by its distance from the true outline. It needs no graphics driver.
class SurfaceCanvas final : public view::Canvas {
 public:
  SurfaceCanvas(SDL_Surface& surface, Lettering& lettering);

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
  void pop_clip() override { clips_.pop_back(); }

 private:
  /// Whole pixels, from `left` and `top` up to but not including `right` and `bottom`.
  struct Pixels {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
  };

  [[nodiscard]] Pixels clipped(view::Rect box) const;
  [[nodiscard]] std::uint32_t* row(int y) const;

  /// `color_at(x, y)` colours the edge; `fill_run(row, from, to, y)` fills what is wholly inside.
  template <typename ColorAt, typename FillRun>
  void fill_rounded(view::Rect box, float corner_radius, ColorAt color_at, FillRun fill_run);
  /// Shades each pixel of the box by `distance(point)`, which is negative inside the shape.
  template <typename Distance>
  void shade(view::Rect box, view::Color color, Distance distance);

  SDL_Surface& surface_;
  Lettering& lettering_;
  std::vector<Pixels> clips_;
};

}  // namespace mangala::sdl
