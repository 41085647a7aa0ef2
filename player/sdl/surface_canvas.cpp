#include "sdl/surface_canvas.hpp"

#include <array>
#include <limits>
#include <string>
#include <utility>

#include "platform/bitmap.hpp"

namespace mangala::sdl {
namespace {

using view::Color;
using view::Point;
using view::Rect;

constexpr std::uint32_t opaque = 0xFF000000U;

std::uint32_t packed(Color color) {
  return opaque | std::uint32_t{color.red} << 16U | std::uint32_t{color.green} << 8U | color.blue;
}

/// `amount` runs from 0 to 256. Red and blue are mixed together, in one multiplication.
void blend(std::uint32_t& pixel, std::uint32_t color, std::uint32_t amount) {
  const std::uint32_t rest = 256 - amount;
  const std::uint32_t red_blue = (pixel & 0xFF00FFU) * rest + (color & 0xFF00FFU) * amount;
  const std::uint32_t green = (pixel & 0x00FF00U) * rest + (color & 0x00FF00U) * amount;
  pixel = opaque | ((red_blue & 0xFF00FF00U) | (green & 0x00FF0000U)) >> 8U;
}

void blend_edge(std::uint32_t& pixel, Color color, float distance) {
  const float coverage = std::clamp(0.5F - distance, 0.F, 1.F);
  blend(pixel, packed(color),
        static_cast<std::uint32_t>(coverage * static_cast<float>(color.alpha + 1)));
}

void fill_solid(std::uint32_t* row, int from, int to, Color color) {
  const std::uint32_t value = packed(color);
  if (color.alpha == 255) {
    SDL_memset4(row + from, value, static_cast<std::size_t>(to - from));
    return;
  }
  for (int x = from; x < to; ++x) {
    blend(row[x], value, color.alpha);
  }
}

Point pixel_centre(int x, int y) {
  return {static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
}

float dot(Point left, Point right) {
  return left.x * right.x + left.y * right.y;
}

Rect bounds_of(std::span<const Point> points) {
  Point least = points.front();
  Point most = points.front();
  for (const Point point : points) {
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
  }
  return {least.x, least.y, most.x - least.x, most.y - least.y};
}

struct Run {
  int from = 0;
  int to = 0;
};

class RoundedBox {
 public:
  RoundedBox(Rect box, float radius)
      : centre_(box.centre()),
        radius_(std::max(0.F, std::min({radius, box.width / 2, box.height / 2}))),
        core_{box.width / 2 - radius_, box.height / 2 - radius_} {}

  [[nodiscard]] float distance(Point point) const {
    const Point beyond{std::abs(point.x - centre_.x) - core_.x,
                       std::abs(point.y - centre_.y) - core_.y};
    const bool at_corner = beyond.x > 0 && beyond.y > 0;
    return (at_corner ? std::sqrt(dot(beyond, beyond)) : std::max(beyond.x, beyond.y)) - radius_;
  }

  /// The pixels of a row whose distance is less than `level`, within the limits.
  [[nodiscard]] Run run(int y, float level, Run limits) const {
    const float reach = radius_ + level;
    const float beyond = std::abs(static_cast<float>(y) + 0.5F - centre_.y) - core_.y;
    if (beyond > reach) {
      return {limits.to, limits.to};
    }
    const float half = core_.x + (beyond > 0 ? std::sqrt(reach * reach - beyond * beyond) : reach);
    const int from =
        std::clamp(static_cast<int>(std::ceil(centre_.x - half - 0.5F)), limits.from, limits.to);
    return {from,
            std::clamp(static_cast<int>(std::floor(centre_.x + half + 0.5F)), from, limits.to)};
  }

 private:
  Point centre_;
  float radius_;
  /// Half the size of the box without its rounded border.
  Point core_;
};

template <typename Paint>
void for_each_between(Run outer, Run inner, Paint paint) {
  for (int x = outer.from; x < inner.from; ++x) {
    paint(x);
  }
  for (int x = inner.to; x < outer.to; ++x) {
    paint(x);
  }
}

/// A screen has one picture at most, so only the last is remembered.
const Bitmap& scaled_image(const Image& image, PixelSize size) {
  static std::string fingerprint;
  static Bitmap whole;
  static Bitmap scaled;
  if (std::exchange(fingerprint, image.fingerprint()) != image.fingerprint()) {
    whole = bitmap_of(image);
    scaled = {};
  }
  if (scaled.width != size.width || scaled.height != size.height) {
    scaled = resized(whole, size);
  }
  return scaled;
}

}  // namespace

SurfaceCanvas::SurfaceCanvas(SDL_Surface& surface, Lettering& lettering)
    : surface_(surface), lettering_(lettering), clips_{{0, 0, surface.w, surface.h}} {}

SurfaceCanvas::Pixels SurfaceCanvas::clipped(Rect box) const {
  const Pixels& clip = clips_.back();
  const auto within = [](float value, int least, int most) {
    return static_cast<int>(std::clamp(value, static_cast<float>(least), static_cast<float>(most)));
  };
  const int left = within(std::floor(box.x), clip.left, clip.right);
  const int top = within(std::floor(box.y), clip.top, clip.bottom);
  return {left, top, within(std::ceil(box.right()), left, clip.right),
          within(std::ceil(box.bottom()), top, clip.bottom)};
}

std::uint32_t* SurfaceCanvas::row(int y) const {
  return static_cast<std::uint32_t*>(surface_.pixels) + std::ptrdiff_t{y} * (surface_.pitch / 4);
}

void SurfaceCanvas::push_clip(Rect box) {
  clips_.push_back(clipped(box));
}

template <typename ColorAt, typename FillRun>
void SurfaceCanvas::fill_rounded(Rect box, float corner_radius, ColorAt color_at,
                                 FillRun fill_run) {
  if (box.empty()) {
    return;
  }
  const RoundedBox shape(box, corner_radius);
  const Pixels area = clipped(box);
  for (int y = area.top; y < area.bottom; ++y) {
    std::uint32_t* const pixels = row(y);
    const Run outer = shape.run(y, 0.5F, {area.left, area.right});
    const Run inner = shape.run(y, -0.5F, outer);
    fill_run(pixels, inner.from, inner.to, y);
    for_each_between(outer, inner, [&](int x) {
      blend_edge(pixels[x], color_at(x, y), shape.distance(pixel_centre(x, y)));
    });
  }
}

void SurfaceCanvas::fill_box(Rect box, float corner_radius, Color color) {
  fill_rounded(
      box, corner_radius, [color](int /*x*/, int /*y*/) { return color; },
      [color](std::uint32_t* pixels, int from, int to, int /*y*/) {
        fill_solid(pixels, from, to, color);
      });
}

void SurfaceCanvas::gradient_box(Rect box, float corner_radius, const view::Gradient& gradient) {
  if (gradient.shape == view::Gradient::Shape::Vertical) {
    const auto color_at = [&](int /*x*/, int y) {
      const float part = std::clamp((static_cast<float>(y) - box.y) / box.height, 0.F, 1.F);
      return view::mix(gradient.from, gradient.to, part);
    };
    fill_rounded(box, corner_radius, color_at, [&](std::uint32_t* pixels, int from, int to, int y) {
      fill_solid(pixels, from, to, color_at(from, y));
    });
    return;
  }

  // Indexed by the square of the distance from the centre, which spares a root for each pixel.
  constexpr std::size_t shades = 256;
  constexpr auto last_shade = static_cast<float>(shades - 1);
  std::array<Color, shades> ramp;
  for (std::size_t index = 0; index < shades; ++index) {
    ramp[index] =
        view::mix(gradient.from, gradient.to, std::sqrt(static_cast<float>(index) / last_shade));
  }
  const Point centre = box.centre();
  const Point scale{2 / box.width, 2 / box.height};
  const auto color_at = [&](int x, int y) {
    const Point offset = pixel_centre(x, y) - centre;
    const Point unit{offset.x * scale.x, offset.y * scale.y};
    return ramp[static_cast<std::uint8_t>(std::min(dot(unit, unit), 1.F) * last_shade)];
  };
  fill_rounded(box, corner_radius, color_at, [&](std::uint32_t* pixels, int from, int to, int y) {
    for (int x = from; x < to; ++x) {
      pixels[x] = packed(color_at(x, y));
    }
  });
}

void SurfaceCanvas::stroke_box(Rect box, float corner_radius, float line_width, Color color) {
  const RoundedBox shape(box, corner_radius);
  const float half = line_width / 2;
  const Pixels area = clipped(box.inset(-half));
  for (int y = area.top; y < area.bottom; ++y) {
    std::uint32_t* const pixels = row(y);
    const Run outer = shape.run(y, half + 0.5F, {area.left, area.right});
    for_each_between(outer, shape.run(y, -half - 0.5F, outer), [&](int x) {
      blend_edge(pixels[x], color, std::abs(shape.distance(pixel_centre(x, y))) - half);
    });
  }
}

template <typename Distance>
void SurfaceCanvas::shade(Rect box, Color color, Distance distance) {
  const Pixels area = clipped(box.inset(-1));
  for (int y = area.top; y < area.bottom; ++y) {
    for (int x = area.left; x < area.right; ++x) {
      blend_edge(row(y)[x], color, distance(pixel_centre(x, y)));
    }
  }
}

void SurfaceCanvas::polygon(std::span<const Point> corners, Color color) {
  if (corners.size() < 3) {
    return;
  }
  const Point inside = (corners[0] + corners[1] + corners[2]) * (1.F / 3);
  std::vector<Point> normals;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Point edge = corners[(index + 1) % corners.size()] - corners[index];
    const Point normal = Point{edge.y, -edge.x} * (1 / std::max(edge.length(), 1e-3F));
    normals.push_back(dot(normal, inside - corners[index]) > 0 ? normal * -1 : normal);
  }
  shade(bounds_of(corners), color, [&](Point point) {
    float distance = std::numeric_limits<float>::lowest();
    for (std::size_t index = 0; index < corners.size(); ++index) {
      distance = std::max(distance, dot(normals[index], point - corners[index]));
    }
    return distance;
  });
}

void SurfaceCanvas::polyline(std::span<const Point> points, float line_width, Color color) {
  for (std::size_t index = 1; index < points.size(); ++index) {
    const Point start = points[index - 1];
    const Point along = points[index] - start;
    const float squared_length = std::max(dot(along, along), 1e-6F);
    shade(bounds_of(points.subspan(index - 1, 2)).inset(-line_width / 2), color, [&](Point point) {
      const float part = std::clamp(dot(point - start, along) / squared_length, 0.F, 1.F);
      const Point offset = point - start - along * part;
      return std::sqrt(dot(offset, offset)) - line_width / 2;
    });
  }
}

void SurfaceCanvas::text(Point baseline, std::string_view words, view::Font font, Color color) {
  const TextMask& mask = lettering_.mask(words, font);
  const auto left = static_cast<int>(std::lround(baseline.x));
  const int top = static_cast<int>(std::lround(baseline.y)) - mask.baseline;
  const Pixels area = clipped({static_cast<float>(left), static_cast<float>(top),
                               static_cast<float>(mask.width), static_cast<float>(mask.height)});
  const std::uint32_t ink = packed(color);
  for (int y = area.top; y < area.bottom; ++y) {
    std::uint32_t* const pixels = row(y);
    const std::uint8_t* const coverage =
        mask.coverage.data() + std::ptrdiff_t{y - top} * mask.width;
    for (int x = area.left; x < area.right; ++x) {
      if (const std::uint32_t covered = coverage[x - left]; covered > 0) {
        blend(pixels[x], ink, (covered + 1) * (color.alpha + 1U) >> 8U);
      }
    }
  }
}

void SurfaceCanvas::image(Rect box, const Image& image) {
  box = {std::round(box.x), std::round(box.y), std::round(box.width), std::round(box.height)};
  if (box.empty()) {
    return;
  }
  const Bitmap& bitmap =
      scaled_image(image, {static_cast<int>(box.width), static_cast<int>(box.height)});
  const Pixels area = clipped(box);
  for (int y = area.top; y < area.bottom && area.left < area.right; ++y) {
    const std::ptrdiff_t first = std::ptrdiff_t{y - static_cast<int>(box.y)} * bitmap.width +
                                 area.left - static_cast<int>(box.x);
    std::copy_n(bitmap.pixels.begin() + first, area.right - area.left, row(y) + area.left);
  }
}

float SurfaceCanvas::measure(std::string_view words, view::Font font) {
  return lettering_.width(words, font);
}

}  // namespace mangala::sdl
