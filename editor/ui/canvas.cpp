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
  const int segments = radius < 0.5F ? 0 : 1 + static_cast<int>(std::sqrt(radius) * 1.1F);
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

void add_quad(ImDrawList& list, Rect box, ImVec2 top_left, ImVec2 bottom_right, ImU32 color) {
  if (!box.empty()) {
    list.PrimReserve(6, 4);
    list.PrimRectUV({box.x, box.y}, {box.right(), box.bottom()}, top_left, bottom_right, color);
  }
}

/// Three rectangles and a disc's quarters, on whole pixels. A feathered polygon is a fan of long
/// slivers, which cost a software renderer more than all the pixels that they hold.
void add_sliced_box(ImDrawList& list, Rect box, float radius, const Disc& disc, ImU32 color) {
  const Point corner{std::round(box.x), std::round(box.y)};
  box = {corner.x, corner.y, std::round(box.right()) - corner.x,
         std::round(box.bottom()) - corner.y};
  radius = std::min(std::round(radius), box.round_ends());
  const ImVec2 middle{(disc.top_left.x + disc.bottom_right.x) / 2,
                      (disc.top_left.y + disc.bottom_right.y) / 2};
  const float part = disc.radius / (disc.radius + 1);
  const ImVec2 edge{middle.x + (disc.top_left.x - middle.x) * part,
                    middle.y + (disc.top_left.y - middle.y) * part};
  Rect top = box.cut_top(radius);
  Rect bottom = box.cut_bottom(radius);
  add_quad(list, top.cut_left(radius), edge, middle, color);
  add_quad(list, top.cut_right(radius), {middle.x, edge.y}, {edge.x, middle.y}, color);
  add_quad(list, bottom.cut_left(radius), {edge.x, middle.y}, {middle.x, edge.y}, color);
  add_quad(list, bottom.cut_right(radius), middle, edge, color);
  const ImVec2 blank = ImGui::GetFontTexUvWhitePixel();
  for (const Rect plain : {top, box, bottom}) {
    add_quad(list, plain, blank, blank, color);
  }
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
  const float radius = std::min(corner_radius, box.round_ends());
  const auto disc = std::find_if(fonts_.discs.begin(), fonts_.discs.end(),
                                 [radius](const Disc& each) { return each.radius >= radius; });
  if (radius < 1 || disc == fonts_.discs.end()) {
    const Outline outline = outline_of(box, corner_radius);
    list_.AddConvexPolyFilled(outline.data(), count_of(outline), ink(color));
  } else if (2 * radius == box.width && box.width == box.height) {
    add_quad(list_, box.inset(-radius / disc->radius), disc->top_left, disc->bottom_right,
             ink(color));
  } else {
    add_sliced_box(list_, box, radius, *disc, ink(color));
  }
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
  // A fan from the centre, and a fringe round it.
  const Outline rim = outline_of(box, corner_radius);
  const Point centre = box.centre();
  const ImVec2 blank = ImGui::GetFontTexUvWhitePixel();
  list_.PrimReserve(9 * count_of(rim), 2 * count_of(rim) + 1);
  const unsigned first = list_._VtxCurrentIdx;
  const auto count = static_cast<unsigned>(rim.size());
  for (const ImVec2 point : rim) {
    const Point half{(point.x - centre.x) / box.width, (point.y - centre.y) / box.height};
    list_.PrimWriteVtx({point.x - half.x, point.y - half.y}, blank, ink(gradient.to));
    list_.PrimWriteVtx({point.x + half.x, point.y + half.y}, blank, ink(gradient.to.faded(0)));
  }
  list_.PrimWriteVtx({centre.x, centre.y}, blank, ink(gradient.from));
  const auto join = [&](std::initializer_list<unsigned> corners) {
    for (const unsigned corner : corners) {
      list_.PrimWriteIdx(static_cast<ImDrawIdx>(first + corner));
    }
  };
  for (unsigned own = 0; own < 2 * count; own += 2) {
    const unsigned next = (own + 2) % (2 * count);
    join({2 * count, own, next, own, own + 1, next + 1, own, next + 1, next});
  }
}

void DrawListCanvas::stroke_box(Rect box, float corner_radius, float line_width,
                                view::Color color) {
  if (!box.empty() && !is_full()) {
    const Outline outline = outline_of(box, corner_radius);
    // ImGui has lines of whole widths in its atlas, and draws those with a third of the triangles.
    list_.AddPolyline(outline.data(), count_of(outline), ink(color), ImDrawFlags_Closed,
                      std::max(1.F, std::round(line_width)));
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
