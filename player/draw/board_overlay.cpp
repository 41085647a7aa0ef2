#include "draw/board_overlay.hpp"

#include <array>

#include "base/unicode.hpp"
#include "draw/board_paths.hpp"
#include "draw/icons.hpp"
#include "pack/placeholders.hpp"

namespace mangala::view {
namespace {

class OverlayPainter {
 public:
  OverlayPainter(Canvas& canvas, const BoardLayout& layout, const Theme& theme)
      : canvas_(canvas), layout_(layout), theme_(theme), unit_(layout.unit()) {}

  void highlight(Highlight highlight) {
    if (highlight.emphasis == Emphasis::Differs) {
      dashed_ring(highlight.hole);
    } else if (highlight.emphasis == Emphasis::Barred) {
      const Rect hollow = layout_.hollow(highlight.hole);
      canvas_.fill_box(hollow, hollow.round_ends(), theme_.wood_bottom.faded(0.55F));
    } else {
      ring(highlight.hole, color_of(highlight.emphasis));
    }
  }

  void ring(Hole hole, Color color) {
    const Rect box = ring_box(hole);
    canvas_.stroke_box(box, box.round_ends(), ring_width(), color);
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

  void paths(const BoardPicture& picture) {
    taken_ = draw_paths(canvas_, layout_, picture, theme_);
  }

  /// At the rim of the hole, or beside its count if a number is there.
  void verdict(Highlight highlight) {
    const Emphasis emphasis = highlight.emphasis;
    if (emphasis == Emphasis::Origin || emphasis == Emphasis::Target ||
        emphasis == Emphasis::Differs) {
      return;
    }
    const Hole hole = highlight.hole;
    const Rect box = ring_box(hole);
    const float side = std::max(std::min(16.F, 0.4F * unit_), 0.26F * unit_);
    const float from_end = box.round_ends() * 0.28F;
    const float outwards = layout_.outwards(hole.side());
    Point centre{box.right() - from_end, box.centre().y + outwards * (box.height / 2 - from_end)};
    if (!is_free(Rect::around(centre, side, side).inset(2))) {
      centre = layout_.count_centre(hole) + Point{unit_ / 2, -outwards * 0.1F * unit_};
    }
    taken_.push_back(Rect::around(centre, side, side));
    canvas_.fill_circle(centre, side / 2, color_of(emphasis));
    if (emphasis == Emphasis::Barred) {
      canvas_.fill_box(Rect::around(centre, 0.64F * side, 0.2F * side), 0, theme_.on_pointer);
      return;
    }
    // A tick would say that a choice is right before it has been judged.
    const Icon unless_wrong = emphasis == Emphasis::Right ? Icon::Tick : Icon::Dot;
    draw_icon(canvas_, emphasis == Emphasis::Wrong ? Icon::Cross : unless_wrong, centre,
              0.6F * side, theme_.on_pointer);
  }

  /// Between the rows, or as far into the hole as it takes to cover nothing.
  void label(Hole hole, const std::string& text) {
    const Font font{std::min(layout_.label_size() * 1.1F, badge_font(layout_).size), true};
    const std::string words = shortened(text.substr(0, text.find('\n')), 24);
    Rect tag = Rect::around(layout_.lane(hole), canvas_.measure(words, font) + 1.2F * font.size,
                            1.6F * font.size);
    const Rect frame = layout_.frame();
    tag.x = std::max(frame.x, std::min(tag.x, frame.right() - tag.width));
    constexpr int most_steps = 12;
    for (int step = 0; step < most_steps && !is_free(tag); ++step) {
      tag.y += layout_.outwards(hole.side()) * 0.05F * unit_;
    }
    taken_.push_back(tag);
    draw_badge(canvas_, tag, words, font, theme_);
  }

 private:
  [[nodiscard]] float ring_width() const { return std::max(2.5F, 0.048F * unit_); }
  [[nodiscard]] Rect ring_box(Hole hole) const {
    return layout_.hollow(hole).inset(-0.04F * unit_);
  }

  [[nodiscard]] bool is_free(Rect box) const {
    return std::all_of(taken_.begin(), taken_.end(),
                       [&](Rect other) { return other.overlap(box).empty(); });
  }

  [[nodiscard]] Color color_of(Emphasis emphasis) const {
    switch (emphasis) {
      case Emphasis::Origin:
        return theme_.origin;
      case Emphasis::Selected:
      case Emphasis::Barred:
        return theme_.on_wood;
      case Emphasis::Right:
        return theme_.right_on_wood;
      case Emphasis::Wrong:
        return theme_.wrong_on_wood;
      case Emphasis::Target:
      case Emphasis::Differs:
        break;
    }
    return theme_.pointer;
  }

  void dashed_ring(Hole hole) {
    constexpr int dashes = 12;
    const Rect box = ring_box(hole);
    const float radius = box.round_ends();
    const float straight = std::abs(box.height - box.width) / 2;
    // `x` runs across the hollow and `y` along it, whether it stands or lies.
    const auto at = [&](float x, float y) {
      return box.centre() + (box.width > box.height ? Point{y, x} : Point{x, y});
    };
    for (int dash = 0; dash < dashes; ++dash) {
      std::vector<Point> points;
      for (const float part : {0.28F, 0.5F, 0.72F}) {
        const Point spoke = at_angle(2 * pi * (static_cast<float>(dash) + part) / dashes);
        points.push_back(at(spoke.x * radius, spoke.y * radius + std::copysign(straight, spoke.y)));
      }
      canvas_.polyline(points, ring_width(), theme_.pointer);
    }
    const int side_dashes = static_cast<int>(4 * straight / radius);
    for (int dash = 0; dash < side_dashes; ++dash) {
      const float pitch = 2 * straight / static_cast<float>(side_dashes);
      const float start = pitch * (static_cast<float>(dash) + 0.28F) - straight;
      for (const float x : {-radius, radius}) {
        canvas_.line(at(x, start), at(x, start + 0.44F * pitch), ring_width(), theme_.pointer);
      }
    }
  }

  Canvas& canvas_;
  const BoardLayout& layout_;
  const Theme& theme_;
  float unit_;
  /// Where the badges are that have been drawn.
  std::vector<Rect> taken_;
};

}  // namespace

void draw_board_overlay(Canvas& canvas, const BoardLayout& layout, const BoardPicture& picture,
                        const Theme& theme, Language language) {
  OverlayPainter painter(canvas, layout, theme);
  const Position& position = picture.stones.position();
  const auto each_mark = [&](MarkType type, const auto& draw) {
    for (const Mark& mark : picture.marks) {
      if (mark.type == type && position.has(mark.at) && position.has(mark.to)) {
        draw(mark);
      }
    }
  };
  each_mark(MarkType::Ring, [&](const Mark& mark) { painter.ring(mark.at, theme.pointer); });
  each_mark(MarkType::Arrow, [&](const Mark& mark) { painter.arrow(mark.at, mark.to); });
  for (const Highlight highlight : picture.highlights) {
    painter.highlight(highlight);
  }
  painter.paths(picture);
  for (const Highlight highlight : picture.highlights) {
    painter.verdict(highlight);
  }
  // Two paths leave no room for words.
  if (picture.mistaken_path.empty()) {
    each_mark(MarkType::Label, [&](const Mark& mark) {
      painter.label(mark.at, with_numbers(mark.text, position).in(language));
    });
  }
}

}  // namespace mangala::view
