#include "editor/ui/canvas.hpp"

#include <cfloat>
#include <string>
#include <vector>

#include "platform/fonts.hpp"

namespace mangala::editor {
namespace {

using view::Point;
using view::Rect;
using Outline = std::vector<ImVec2>;

/// Clockwise, which is how ImGui knows on which side to feather.
Outline outline_of(Rect box, float corner_radius) {
  const float radius = std::clamp(corner_radius, 0.F, std::min(box.width, box.height) / 2);
  const int segments = radius < 0.5F ? 0 : 1 + static_cast<int>(std::sqrt(radius) * 1.3F);
  const Rect inner = box.inset(radius);
  const Point centres[] = {{inner.right(), inner.bottom()},
                           {inner.x, inner.bottom()},
                           {inner.x, inner.y},
                           {inner.right(), inner.y}};
  Outline outline;
  const auto repeats = [](Point point, ImVec2 other) {
    return (point - Point{other.x, other.y}).length() < 0.05F;
  };
  float quarter = 0;
  for (const Point centre : centres) {
    for (int segment = 0; segment <= segments; ++segment) {
      const float part = static_cast<float>(segment) / static_cast<float>(std::max(segments, 1));
      const Point point = centre + view::at_angle((quarter + part) * view::pi / 2) * radius;
      if (outline.empty() || !(repeats(point, outline.back()) || repeats(point, outline[0]))) {
        outline.emplace_back(point.x, point.y);
      }
    }
    ++quarter;
  }
  return outline;
}

Outline converted(std::span<const Point> points) {
  Outline outline;
  for (const Point point : points) {
    outline.emplace_back(point.x, point.y);
  }
  return outline;
}

int count_of(const Outline& outline) {
  return static_cast<int>(outline.size());
}

/// Follows ImGui's own transparency, so that shapes dim in a disabled control.
ImU32 ink(view::Color color) {
  return ImGui::GetColorU32(packed(color));
}

}  // namespace

bool DrawListCanvas::is_full() const {
  // Indices have 16 bits. The rest is left for the window's other contents.
  return list_.VtxBuffer.Size > 56'000;
}

void DrawListCanvas::fill_box(Rect box, float corner_radius, view::Color color) {
  if (box.empty() || is_full()) {
    return;
  }
  const float radius = box.width / 2;
  const auto disc = std::find_if(fonts_.discs.begin(), fonts_.discs.end(),
                                 [radius](const Disc& each) { return each.radius >= radius; });
  if (box.width == box.height && corner_radius >= radius && disc != fonts_.discs.end()) {
    box = box.inset(-radius / disc->radius);
    list_.PrimReserve(6, 4);
    list_.PrimRectUV({box.x, box.y}, {box.right(), box.bottom()}, disc->top_left,
                     disc->bottom_right, ink(color));
    return;
  }
  const Outline outline = outline_of(box, corner_radius);
  list_.AddConvexPolyFilled(outline.data(), count_of(outline), ink(color));
}

void DrawListCanvas::gradient_box(Rect box, float corner_radius, const view::Gradient& gradient) {
  if (box.empty() || is_full()) {
    return;
  }
  if (gradient.shape == view::Gradient::Shape::Vertical) {
    const int first = list_.VtxBuffer.Size;
    const Outline outline = outline_of(box, corner_radius);
    list_.AddConvexPolyFilled(outline.data(), count_of(outline), IM_COL32_WHITE);
    for (int index = first; index < list_.VtxBuffer.Size; ++index) {
      ImDrawVert& vertex = list_.VtxBuffer[index];
      const float part = std::clamp((vertex.pos.y - box.y) / box.height, 0.F, 1.F);
      const bool is_fringe = (vertex.col & IM_COL32_A_MASK) == 0;
      vertex.col = ink(view::mix(gradient.from, gradient.to, part).faded(is_fringe ? 0 : 1));
    }
    return;
  }
  fill_box(box, corner_radius, gradient.to);
  const Outline rim = outline_of(box.inset(1), corner_radius - 1);
  const ImVec2 blank = ImGui::GetFontTexUvWhitePixel();
  list_.PrimReserve(3 * count_of(rim), 3 * count_of(rim));
  for (std::size_t index = 0; index < rim.size(); ++index) {
    list_.PrimVtx({box.centre().x, box.centre().y}, blank, ink(gradient.from));
    list_.PrimVtx(rim[index], blank, ink(gradient.to));
    list_.PrimVtx(rim[(index + 1) % rim.size()], blank, ink(gradient.to));
  }
}

void DrawListCanvas::stroke_box(Rect box, float corner_radius, float line_width,
                                view::Color color) {
  if (!box.empty() && !is_full()) {
    const Outline outline = outline_of(box, corner_radius);
    list_.AddPolyline(outline.data(), count_of(outline), ink(color), ImDrawFlags_Closed,
                      line_width);
  }
}

void DrawListCanvas::polygon(std::span<const Point> corners, view::Color color) {
  Outline outline = converted(corners);
  float area = 0;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Point next = corners[(index + 1) % corners.size()];
    area += corners[index].x * next.y - next.x * corners[index].y;
  }
  if (area < 0) {
    std::reverse(outline.begin(), outline.end());
  }
  if (!is_full()) {
    list_.AddConvexPolyFilled(outline.data(), count_of(outline), ink(color));
  }
}

void DrawListCanvas::polyline(std::span<const Point> points, float line_width, view::Color color) {
  if (!is_full()) {
    const Outline outline = converted(points);
    list_.AddPolyline(outline.data(), count_of(outline), ink(color), 0, line_width);
  }
}

void DrawListCanvas::text(Point baseline, std::string_view words, view::Font font,
                          view::Color color) {
  if (words.empty() || is_full()) {
    return;
  }
  const Face& face = fonts_.nearest(font);
  face.letters->note(words);
  const float scale = font.size / face.em;
  const ImVec2 corner(std::round(baseline.x), std::round(baseline.y - face.baseline * scale));
  const int first = list_.VtxBuffer.Size;
  list_.AddText(face.font, face.font->FontSize * scale, corner, ink(color),
                in_drawing_order(words).c_str());
  // Slanting the upright letters spares the atlas a second copy of every face.
  constexpr float slant = 0.2F;
  for (int index = first; font.italic && index < list_.VtxBuffer.Size; ++index) {
    ImVec2& place = list_.VtxBuffer[index].pos;
    place.x += slant * (baseline.y - font.size / 4 - place.y);
  }
}

float DrawListCanvas::measure(std::string_view words, view::Font font) {
  if (words.empty()) {
    return 0;
  }
  const Face& face = fonts_.nearest(font);
  const float size = face.font->FontSize * font.size / face.em;
  return face.font->CalcTextSizeA(size, FLT_MAX, 0, in_drawing_order(words).c_str()).x;
}

void DrawListCanvas::image(Rect box, const Image& image) {
  box = {std::round(box.x), std::round(box.y), std::round(box.width), std::round(box.height)};
  auto* const textures = static_cast<Textures*>(ImGui::GetIO().UserData);
  if (textures != nullptr && !box.empty()) {
    list_.AddImage(
        textures->texture_of(image, {static_cast<int>(box.width), static_cast<int>(box.height)}),
        {box.x, box.y}, {box.right(), box.bottom()});
  }
}

void DrawListCanvas::push_clip(Rect box) {
  list_.PushClipRect({box.x, box.y}, {box.right(), box.bottom()}, true);
}

void DrawListCanvas::pop_clip() {
  list_.PopClipRect();
}

}  // namespace mangala::editor
