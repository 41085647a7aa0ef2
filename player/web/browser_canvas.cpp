#include "web/browser_canvas.hpp"

#include <string>

#include "pack/image.hpp"

namespace mangala::web {
namespace {

std::uint32_t rgba(view::Color color) {
  return std::uint32_t{color.red} << 24U | std::uint32_t{color.green} << 16U |
         std::uint32_t{color.blue} << 8U | color.alpha;
}

std::string css_style(view::Font font) {
  return std::string(font.italic ? "italic " : "") + (font.bold ? "bold" : "normal");
}

}  // namespace

void BrowserCanvas::trace_box(view::Rect box, float corner_radius) {
  painter_.call<void>("traceBox", box.x, box.y, box.width, box.height, corner_radius);
}

void BrowserCanvas::trace_line(std::span<const view::Point> points) {
  painter_.call<void>("beginLine");
  for (const view::Point point : points) {
    painter_.call<void>("lineTo", point.x, point.y);
  }
}

void BrowserCanvas::fill_box(view::Rect box, float corner_radius, view::Color color) {
  trace_box(box, corner_radius);
  painter_.call<void>("fill", rgba(color));
}

void BrowserCanvas::gradient_box(view::Rect box, float corner_radius,
                                 const view::Gradient& gradient) {
  trace_box(box, corner_radius);
  const bool radial = gradient.shape == view::Gradient::Shape::Radial;
  painter_.call<void>(radial ? "fillOutwards" : "fillDownwards", box.x, box.y, box.width,
                      box.height, rgba(gradient.from), rgba(gradient.to));
}

void BrowserCanvas::stroke_box(view::Rect box, float corner_radius, float line_width,
                               view::Color color) {
  trace_box(box, corner_radius);
  painter_.call<void>("stroke", line_width, rgba(color));
}

void BrowserCanvas::polygon(std::span<const view::Point> corners, view::Color color) {
  trace_line(corners);
  painter_.call<void>("fill", rgba(color));
}

void BrowserCanvas::polyline(std::span<const view::Point> points, float line_width,
                             view::Color color) {
  trace_line(points);
  painter_.call<void>("stroke", line_width, rgba(color));
}

void BrowserCanvas::text(view::Point baseline, std::string_view words, view::Font font,
                         view::Color color) {
  painter_.call<void>("text", baseline.x, baseline.y, std::string(words), font.size,
                      css_style(font), rgba(color));
}

float BrowserCanvas::measure(std::string_view words, view::Font font) {
  return painter_.call<float>("measure", std::string(words), font.size, css_style(font));
}

void BrowserCanvas::image(view::Rect box, const Image& image) {
  if (!painter_.call<bool>("hasImage", image.fingerprint())) {
    painter_.call<void>("loadImage", image.fingerprint(), image.data_url());
  }
  painter_.call<void>("image", box.x, box.y, box.width, box.height);
}

void BrowserCanvas::push_clip(view::Rect box) {
  trace_box(box, 0);
  painter_.call<void>("pushClip");
}

void BrowserCanvas::pop_clip() {
  painter_.call<void>("popClip");
}

}  // namespace mangala::web
