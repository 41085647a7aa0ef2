#include "draw/graph.hpp"

#include <numeric>

#include "base/mapped.hpp"

namespace mangala::view {

namespace {

/// Flags of neighbouring moves step aside for each other, and stay joined to their points.
void draw_flags(Ui& ui, Rect plot, const std::vector<Point>& points) {
  const float size = ui.font(TextKind::SmallBold).size;
  const float pitch = 1.6F * size;
  std::vector<std::size_t> order(points.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t one, std::size_t other) {
    return points[one].x < points[other].x;
  });
  std::vector<Point> centres(points.size());
  float leftmost = plot.x;
  float rightmost = plot.right() - pitch * static_cast<float>(points.size());
  for (const std::size_t flag : order) {
    const Point point = points[flag];
    rightmost += pitch;
    centres[flag] = {std::min(std::max(point.x, leftmost), rightmost),
                     point.y + (point.y > plot.centre().y ? -1.3F : 1.3F) * size};
    leftmost = centres[flag].x + pitch;
    ui.canvas().line(point, centres[flag], ui.px(2), ui.theme().pointer);
  }
  for (const std::size_t flag : order) {
    draw_flag(ui, centres[flag], flag);
  }
}

}  // namespace

void draw_graph(Ui& ui, Rect box, const Graph& graph) {
  constexpr int least_range = 8;
  const Theme& theme = ui.theme();
  Canvas& canvas = ui.canvas();
  ui.card(box);
  Rect plot = box.inset(ui.px(26), ui.px(10));
  const float caption = ui.line_height(TextKind::Small);
  ui.line(plot.cut_top(caption), {"graph.above", graph.above, TextKind::SmallBold, theme.accent});
  ui.line(plot.cut_bottom(caption), {"graph.below", graph.below, TextKind::SmallBold, theme.wrong});
  plot = plot.inset(0, ui.px(12));

  int range = least_range;
  for (const Graph::Point& point : graph.points) {
    range = std::max(range, std::abs(point.margin));
  }
  const float pitch = plot.width / static_cast<float>(std::max<std::size_t>(graph.count, 2) - 1);
  const float level = plot.centre().y;
  std::vector<Point> places;
  for (const Graph::Point& point : graph.points) {
    const float height =
        static_cast<float>(point.margin) / static_cast<float>(range) * plot.height / 2;
    places.push_back({plot.x + pitch * static_cast<float>(places.size()), level - height});
    const Color color = point.margin > 0 ? theme.accent : theme.wrong;
    canvas.fill_box(
        {places.back().x - std::min(pitch * 0.35F, ui.px(10)), std::min(level, places.back().y),
         std::min(pitch * 0.7F, ui.px(20)), std::abs(height)},
        0, color.faded(0.25F));
  }
  canvas.line({plot.x, level}, {plot.right(), level}, ui.px(2), theme.outline);
  canvas.polyline(places, ui.px(2), theme.soft_ink);

  const float radius = std::clamp(pitch * 0.45F, ui.px(3), ui.px(5));
  for (std::size_t index = 0; index < places.size(); ++index) {
    canvas.fill_circle(places[index], radius, theme.ink);
    if (!graph.points[index].proved) {
      canvas.fill_circle(places[index], radius - ui.px(1.4F), theme.card);
    }
  }
  draw_flags(ui, plot, mapped(graph.flags, [&](std::size_t move) { return places.at(move); }));
}

void draw_flag(Ui& ui, Point centre, std::size_t index) {
  const Font font = ui.font(TextKind::SmallBold);
  ui.canvas().fill_circle(centre, 0.72F * font.size, ui.theme().pointer);
  ui.canvas().centred_text(centre, std::to_string(index + 1), font, ui.theme().on_pointer);
}

}  // namespace mangala::view
