#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "draw/canvas.hpp"

namespace mangala::exports {

/// Makes `words` safe between HTML tags, and inside a quoted attribute.
std::string escape_html(std::string_view words);

/// Draws as few bytes of SVG as it can, for a page with a diagram for every step. Coordinates are
/// rounded to whole units and tints are left out, so it suits large drawings in flat colours.
class SvgCanvas final : public view::Canvas {
 public:
  /// The elements drawn since the last call, from back to front.
  std::vector<std::string> take_elements();
  /// The CSS classes that all the elements so far refer to.
  [[nodiscard]] std::string style_sheet() const;

  void fill_box(view::Rect box, float corner_radius, view::Color color) override;
  void gradient_box(view::Rect box, float corner_radius, const view::Gradient& gradient) override;
  void stroke_box(view::Rect box, float corner_radius, float line_width,
                  view::Color color) override;
  void polygon(std::span<const view::Point> corners, view::Color color) override;
  void polyline(std::span<const view::Point> points, float line_width, view::Color color) override;
  void text(view::Point baseline, std::string_view words, view::Font font,
            view::Color color) override;
  /// An estimate, since the reader's font is unknown. Text is anchored at its middle to allow for
  /// it.
  float measure(std::string_view words, view::Font font) override;
  /// Diagrams hold no images, and clip nothing.
  void image(view::Rect /*box*/, const Image& /*image*/) override {}
  void push_clip(view::Rect /*box*/) override {}
  void pop_clip() override {}

 private:
  std::string class_of(const std::string& style);
  void add_box(view::Rect box, float corner_radius, const std::string& style);
  /// Joins the path before it if that has the same style.
  void add_path(const std::string& outline, const std::string& style);

  std::vector<std::string> styles_;
  std::vector<std::string> elements_;
};

}  // namespace mangala::exports
