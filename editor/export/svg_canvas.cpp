#include "editor/export/svg_canvas.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/unicode.hpp"

namespace mangala::exports {
namespace {

std::string whole_units(float length) {
  return std::to_string(std::lround(length));
}

std::string css_color(view::Color color) {
  return "rgb(" + std::to_string(color.red) + "," + std::to_string(color.green) + "," +
         std::to_string(color.blue) + ")";
}

std::string fill_style(view::Color color) {
  return "fill:" + css_color(color);
}

std::string line_style(float width, view::Color color) {
  return "fill:none;stroke-linecap:round;stroke-linejoin:round;stroke:" + css_color(color) +
         ";stroke-width:" + whole_units(std::max(width, 1.F));
}

std::string outline_through(std::span<const view::Point> points) {
  std::string outline;
  for (const view::Point point : points) {
    outline += (outline.empty() ? "M" : " ") + whole_units(point.x) + " " + whole_units(point.y);
  }
  return outline;
}

std::string length_attribute(const std::string& name, float length) {
  return " " + name + "=" + whole_units(length);
}

}  // namespace

std::string escape_html(std::string_view words) {
  std::string escaped;
  for (const char byte : words) {
    switch (byte) {
      case '&':
        escaped += "&amp;";
        break;
      case '<':
        escaped += "&lt;";
        break;
      case '>':
        escaped += "&gt;";
        break;
      case '"':
        escaped += "&quot;";
        break;
      default:
        escaped += byte;
    }
  }
  return escaped;
}

std::vector<std::string> SvgCanvas::take_elements() {
  return std::exchange(elements_, {});
}

std::string SvgCanvas::style_sheet() const {
  std::string sheet;
  for (std::size_t index = 0; index < styles_.size(); ++index) {
    sheet += ".s" + std::to_string(index) + "{" + styles_[index] + "}\n";
  }
  return sheet;
}

std::string SvgCanvas::class_of(const std::string& style) {
  const auto index = std::find(styles_.begin(), styles_.end(), style) - styles_.begin();
  if (index == std::ssize(styles_)) {
    styles_.push_back(style);
  }
  return " class=s" + std::to_string(index);
}

void SvgCanvas::add_box(view::Rect box, float corner_radius, const std::string& style) {
  elements_.push_back("<rect" + class_of(style) + length_attribute("x", box.x) +
                      length_attribute("y", box.y) + length_attribute("width", box.width) +
                      length_attribute("height", box.height) +
                      length_attribute("rx", corner_radius) + " />");
}

void SvgCanvas::add_path(const std::string& outline, const std::string& style) {
  const std::string opening = "<path" + class_of(style) + " d=\"";
  const std::string closing = "\"/>";
  if (elements_.empty() || !elements_.back().starts_with(opening)) {
    elements_.push_back(opening + closing);
  }
  elements_.back().insert(elements_.back().size() - closing.size(), outline);
}

void SvgCanvas::fill_box(view::Rect box, float corner_radius, view::Color color) {
  const float diameter = 2 * corner_radius;
  const bool is_circle = std::max(box.width, box.height) < diameter + 0.5F;
  if (is_circle) {
    // A line of no length with round ends is the shortest way to write a stone.
    const view::Point centre = box.centre();
    add_path(outline_through({&centre, 1}) + "h0", line_style(box.width, color));
  } else {
    add_box(box, corner_radius, fill_style(color));
  }
}

void SvgCanvas::gradient_box(view::Rect box, float corner_radius, const view::Gradient& gradient) {
  fill_box(box, corner_radius, view::mix(gradient.from, gradient.to, 0.5F));
}

void SvgCanvas::stroke_box(view::Rect box, float corner_radius, float line_width,
                           view::Color color) {
  add_box(box, corner_radius, line_style(line_width, color));
}

void SvgCanvas::polygon(std::span<const view::Point> corners, view::Color color) {
  add_path(outline_through(corners) + "z", fill_style(color));
}

void SvgCanvas::polyline(std::span<const view::Point> points, float line_width, view::Color color) {
  add_path(outline_through(points), line_style(line_width, color));
}

void SvgCanvas::text(view::Point baseline, std::string_view words, view::Font font,
                     view::Color color) {
  const std::string style = fill_style(color) +
                            ";text-anchor:middle;font-size:" + whole_units(font.size) + "px" +
                            (font.bold ? ";font-weight:bold" : "");
  const float middle = baseline.x + measure(words, font) / 2;
  elements_.push_back("<text" + class_of(style) + length_attribute("x", middle) +
                      length_attribute("y", baseline.y) + ">" + escape_html(words) + "</text>");
}

float SvgCanvas::measure(std::string_view words, view::Font font) {
  constexpr float ems_a_letter = 0.55F;
  return ems_a_letter * font.size * static_cast<float>(count_characters(words));
}

}  // namespace mangala::exports
