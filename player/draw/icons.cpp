#include "draw/icons.hpp"

#include <initializer_list>
#include <vector>

namespace mangala::view {
namespace {

/// Draws in a square that runs from -1 to 1.
class Pen {
 public:
  Pen(Canvas& canvas, Point centre, float side, Color color)
      : canvas_(canvas), centre_(centre), half_(side / 2), color_(color) {}

  void stroke(const std::vector<Point>& points) {
    canvas_.polyline(placed(points), half_ * 0.3F, color_);
  }
  void fill(const std::vector<Point>& corners) { canvas_.polygon(placed(corners), color_); }
  void box(Rect box, float radius) {
    const Point corner = centre_ + Point{box.x, box.y} * half_;
    canvas_.fill_box({corner.x, corner.y, box.width * half_, box.height * half_}, radius * half_,
                     color_);
  }

 private:
  [[nodiscard]] std::vector<Point> placed(std::vector<Point> points) const {
    for (Point& point : points) {
      point = centre_ + point * half_;
    }
    return points;
  }

  Canvas& canvas_;
  Point centre_;
  float half_;
  Color color_;
};

/// Five overlapping triangles, since a polygon must be convex.
void draw_star(Pen& pen) {
  constexpr float fifth = 2 * pi / 5;
  constexpr float inner = 0.42F;
  for (int tip = 0; tip < 5; ++tip) {
    const float angle = -pi / 2 + fifth * static_cast<float>(tip);
    pen.fill({at_angle(angle) * 1.1F, at_angle(angle + 1.5F * fifth) * inner,
              at_angle(angle - 1.5F * fifth) * inner});
  }
}

void draw_arc(Pen& pen, float radius, float from, float sweep) {
  constexpr int segments = 14;
  std::vector<Point> arc;
  for (int index = 0; index <= segments; ++index) {
    arc.push_back(at_angle(from + sweep * static_cast<float>(index) / segments) * radius);
  }
  pen.stroke(arc);
}

void draw_replay(Pen& pen) {
  draw_arc(pen, 0.75F, -0.7F * pi, 1.55F * pi);
  pen.fill({{-0.95F, -0.2F}, {-0.75F, -1.05F}, {-0.1F, -0.3F}});
}

}  // namespace

void draw_icon(Canvas& canvas, Icon icon, Point centre, float side, Color color) {
  Pen pen(canvas, centre, side, color);
  switch (icon) {
    case Icon::None:
      break;
    case Icon::Tick:
      pen.stroke({{-0.75F, 0.05F}, {-0.25F, 0.6F}, {0.75F, -0.6F}});
      break;
    case Icon::Cross:
      pen.stroke({{-0.6F, -0.6F}, {0.6F, 0.6F}});
      pen.stroke({{-0.6F, 0.6F}, {0.6F, -0.6F}});
      break;
    case Icon::Dot:
      canvas.fill_circle(centre, side / 4, color);
      break;
    case Icon::Star:
      draw_star(pen);
      break;
    case Icon::Back:
      pen.stroke({{0.3F, -0.7F}, {-0.4F, 0}, {0.3F, 0.7F}});
      break;
    case Icon::Forward:
      pen.stroke({{-0.3F, -0.7F}, {0.4F, 0}, {-0.3F, 0.7F}});
      break;
    case Icon::First:
    case Icon::Last: {
      const float way = icon == Icon::Last ? 1 : -1;
      pen.stroke({{-0.65F * way, -0.7F}, {0.05F * way, 0}, {-0.65F * way, 0.7F}});
      pen.stroke({{0.6F * way, -0.7F}, {0.6F * way, 0.7F}});
      break;
    }
    case Icon::Replay:
      draw_replay(pen);
      break;
    case Icon::Menu:
      for (const float y : {-0.62F, 0.F, 0.62F}) {
        pen.stroke({{-0.8F, y}, {0.8F, y}});
      }
      break;
    case Icon::Person:
      pen.box({-0.42F, -0.95F, 0.84F, 0.84F}, 0.42F);
      pen.box({-0.8F, 0.08F, 1.6F, 0.85F}, 0.4F);
      break;
    case Icon::Easel:
      pen.stroke({{-0.9F, -0.8F}, {0.9F, -0.8F}, {0.9F, 0.35F}, {-0.9F, 0.35F}, {-0.9F, -0.8F}});
      pen.stroke({{-0.5F, 0.95F}, {0, 0.35F}, {0.5F, 0.95F}});
      break;
    case Icon::Speaker:
      pen.box({-1.2F, -0.4F, 0.6F, 0.8F}, 0.1F);
      pen.fill({{-0.7F, -0.4F}, {-0.05F, -0.95F}, {-0.05F, 0.95F}, {-0.7F, 0.4F}});
      draw_arc(pen, 0.52F, -0.22F * pi, 0.44F * pi);
      draw_arc(pen, 1.08F, -0.25F * pi, 0.5F * pi);
      break;
    case Icon::Lens:
      canvas.stroke_circle(centre - Point{side, side} * 0.1F, 0.3F * side, side / 8, color);
      pen.stroke({{0.3F, 0.3F}, {0.85F, 0.85F}});
      break;
    case Icon::Tower:
      for (const float x : {-0.8F, -0.2F, 0.4F}) {
        pen.box({x, -0.95F, 0.4F, 0.6F}, 0.04F);
      }
      pen.box({-0.8F, -0.55F, 1.6F, 0.4F}, 0.06F);
      pen.box({-0.55F, -0.3F, 1.1F, 1.1F}, 0);
      pen.box({-0.8F, 0.65F, 1.6F, 0.3F}, 0.06F);
      break;
  }
}

}  // namespace mangala::view
