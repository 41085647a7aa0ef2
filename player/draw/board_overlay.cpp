#include "draw/board_overlay.hpp"

#include <array>

#include "base/unicode.hpp"
#include "draw/icons.hpp"
#include "pack/placeholders.hpp"

namespace mangala::view {
namespace {

/// Points along a curve that bulges to the right of its direction by `bend`.
std::vector<Point> curve(Point from, Point to, float bend, int segments) {
  const Point along = to - from;
  const Point sideways = Point{-along.y, along.x} * (1 / std::max(along.length(), 1.F));
  const Point control = between(from, to, 0.5F) + sideways * (2 * bend);
  std::vector<Point> points;
  for (int index = 0; index <= segments; ++index) {
    const float part = static_cast<float>(index) / static_cast<float>(segments);
    points.push_back(between(between(from, control, part), between(control, to, part), part));
  }
  return points;
}

class OverlayPainter {
 public:
  OverlayPainter(Canvas& canvas, const BoardLayout& layout, const Theme& theme)
      : canvas_(canvas), layout_(layout), theme_(theme), unit_(layout.unit()) {}

  void highlight(Highlight highlight) {
    const Hole hole = highlight.hole;
    switch (highlight.emphasis) {
      case Emphasis::Origin:
        ring(hole, theme_.origin);
        break;
      case Emphasis::Target:
        ring(hole, theme_.pointer);
        break;
      case Emphasis::Selected:
        ring_with_icon(hole, theme_.on_wood, Icon::Tick);
        break;
      case Emphasis::Right:
        ring_with_icon(hole, theme_.right_on_wood, Icon::Tick);
        break;
      case Emphasis::Wrong:
        ring_with_icon(hole, theme_.wrong_on_wood, Icon::Cross);
        break;
      case Emphasis::Differs:
        dashed_ring(hole);
        break;
    }
  }

  void ring(Hole hole, Color color) {
    const Rect box = ring_box(hole);
    canvas_.stroke_box(box, box.width / 2, ring_width(), color);
  }

  void arrow(Hole from, Hole to) {
    if (from == to) {
      ring(from, theme_.pointer);
      return;
    }
    const Point start = layout_.hollow(from).centre();
    const Point end = layout_.hollow(to).centre();
    const float length = (end - start).length();
    const bool crosses_rows = !from.is_store() && !to.is_store() && from.side() != to.side();
    const float bend = crosses_rows ? 0 : -std::min(0.2F * length, 0.42F * unit_);
    std::vector<Point> shaft = curve(start, end, bend, 48);
    std::erase_if(shaft, [&](Point point) {
      return (point - start).length() < 0.24F * unit_ || (point - end).length() < 0.36F * unit_;
    });
    if (shaft.size() < 2) {
      return;
    }
    const Point step = shaft.back() - shaft[shaft.size() - 2];
    const Point forward = step * (0.2F * unit_ / step.length());
    const Point side = Point{-forward.y, forward.x} * 0.6F;
    const std::array head{shaft.back() + forward, shaft.back() + side, shaft.back() - side};
    const float edge = 0.03F * unit_;
    canvas_.polyline(shaft, 0.06F * unit_ + edge, theme_.on_wood);
    canvas_.polyline(std::array{head[0], head[1], head[2], head[0]}, edge, theme_.on_wood);
    canvas_.polyline(shaft, 0.06F * unit_, theme_.pointer);
    canvas_.polygon(head, theme_.pointer);
  }

  void label(Hole hole, const std::string& text) {
    const Font font{layout_.label_size() * 1.1F, true};
    const std::string words = shortened(text.substr(0, text.find('\n')), 24);
    Rect tag = Rect::around(layout_.lane(hole), canvas_.measure(words, font) + 1.2F * font.size,
                            1.7F * font.size);
    const Rect frame = layout_.frame();
    tag.x = std::max(frame.x, std::min(tag.x, frame.right() - tag.width));
    badge(tag, words, font, theme_.pointer);
  }

  void path(const std::vector<Hole>& holes) {
    for (std::size_t index = 1; index < holes.size(); ++index) {
      const Point from = layout_.lane(holes[index - 1]);
      const Point to = layout_.lane(holes[index]);
      const int dots = std::max(2, static_cast<int>((to - from).length() / (0.1F * unit_)));
      for (const Point dot : curve(from, to, -0.06F * unit_, dots)) {
        canvas_.fill_circle(dot, std::max(1.F, 0.02F * unit_), theme_.pointer);
      }
    }
    const Font font{layout_.label_size() * 1.25F, true};
    for (std::size_t index = 0; index < holes.size(); ++index) {
      // After a lap a hole gets a second stone, and its badge shows both numbers.
      std::string numbers;
      for (std::size_t earlier = 0; earlier < index; ++earlier) {
        numbers = holes[earlier] == holes[index] ? std::to_string(earlier + 1) + "·" : numbers;
      }
      numbers += std::to_string(index + 1);
      const float height = 1.6F * font.size;
      const float width = std::max(height, canvas_.measure(numbers, font) + 0.6F * font.size);
      badge(Rect::around(layout_.lane(holes[index]), width, height), numbers, font, theme_.pointer);
    }
  }

 private:
  [[nodiscard]] float ring_width() const { return std::max(2.5F, 0.048F * unit_); }
  [[nodiscard]] Rect ring_box(Hole hole) const {
    return layout_.hollow(hole).inset(-0.04F * unit_);
  }

  void badge(Rect box, const std::string& words, Font font, Color color) {
    canvas_.fill_box(box, box.height / 2, color);
    canvas_.stroke_box(box, box.height / 2, std::max(1.F, font.size / 9), theme_.on_wood);
    canvas_.centred_text(box.centre(), words, font, theme_.on_pointer);
  }

  void ring_with_icon(Hole hole, Color color, Icon icon) {
    ring(hole, color);
    const Rect box = ring_box(hole);
    const float radius = std::max(8.F, 0.13F * unit_);
    const float from_end = box.width * 0.14F;
    const bool is_bottom = hole.side() == layout_.shape().bottom;
    const Point centre{box.right() - from_end,
                       is_bottom ? box.bottom() - from_end : box.y + from_end};
    canvas_.fill_circle(centre, radius, color);
    draw_icon(canvas_, icon, centre, 1.2F * radius, theme_.on_pointer);
  }

  void dashed_ring(Hole hole) {
    constexpr int dashes = 12;
    const Rect box = ring_box(hole);
    const float radius = box.width / 2;
    const float straight = box.height / 2 - radius;
    for (int dash = 0; dash < dashes; ++dash) {
      std::vector<Point> points;
      for (const float part : {0.28F, 0.5F, 0.72F}) {
        const Point spoke = at_angle(2 * pi * (static_cast<float>(dash) + part) / dashes);
        points.push_back(box.centre() + spoke * radius +
                         Point{0, std::copysign(straight, spoke.y)});
      }
      canvas_.polyline(points, ring_width(), theme_.pointer);
    }
    const int side_dashes = static_cast<int>(4 * straight / radius);
    for (int dash = 0; dash < side_dashes; ++dash) {
      const float pitch = 2 * straight / static_cast<float>(side_dashes);
      const float top = box.y + radius + pitch * (static_cast<float>(dash) + 0.28F);
      for (const float x : {box.x, box.right()}) {
        canvas_.line({x, top}, {x, top + 0.44F * pitch}, ring_width(), theme_.pointer);
      }
    }
  }

  Canvas& canvas_;
  const BoardLayout& layout_;
  const Theme& theme_;
  float unit_;
};

}  // namespace

void draw_board_overlay(Canvas& canvas, const BoardLayout& layout, const BoardPicture& picture,
                        const Theme& theme, Language language) {
  OverlayPainter painter(canvas, layout, theme);
  const Position& position = picture.stones.position();
  for (const MarkType layer : mark_type_names.values()) {
    for (const Mark& mark : picture.marks) {
      if (mark.type != layer || !position.has(mark.at) || !position.has(mark.to)) {
        continue;
      }
      if (mark.type == MarkType::Ring) {
        painter.ring(mark.at, theme.pointer);
      } else if (mark.type == MarkType::Arrow) {
        painter.arrow(mark.at, mark.to);
      } else {
        painter.label(mark.at, with_numbers(mark.text, position).in(language));
      }
    }
  }
  for (const Highlight highlight : picture.highlights) {
    painter.highlight(highlight);
  }
  painter.path(picture.path);
}

}  // namespace mangala::view
