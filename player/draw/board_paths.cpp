#include "draw/board_paths.hpp"

#include <map>

namespace mangala::view {
namespace {

constexpr float badge_ems = 1.42F;

void draw_mistaken_badge(Canvas& canvas, Rect box, const std::string& words, Font font,
                         const Theme& theme) {
  canvas.fill_box(box, box.height / 10, theme.on_wood);
  canvas.stroke_box(box, box.height / 10, std::max(1.5F, font.size / 8), theme.wrong);
  canvas.centred_text(box.centre(), words, font, theme.on_pointer);
}

/// After a lap a hole gets a second stone, and its badge shows both numbers.
std::map<Hole, std::string> numbers_of(const std::vector<Hole>& path, std::size_t first) {
  std::map<Hole, std::string> numbers;
  for (std::size_t index = first; index < path.size(); ++index) {
    std::string& own = numbers[path[index]];
    own = own.substr(own.find_last_not_of("0123456789") + 1);
    own += (own.empty() ? "" : "·") + std::to_string(index + 1);
  }
  return numbers;
}

/// The true path keeps to the inner edge of the pits and the mistaken one to the outer edge, so
/// they can share a hole.
class PathPainter {
 public:
  PathPainter(Canvas& canvas, const BoardLayout& layout, const Theme& theme)
      : canvas_(canvas), layout_(layout), theme_(theme) {}

  /// The stones before `first` are drawn as the true path's.
  void join(const std::vector<Hole>& path, bool is_mistaken, std::size_t first = 0) {
    const float unit = layout_.unit();
    for (std::size_t index = std::max<std::size_t>(first, 1); index < path.size(); ++index) {
      const Point from = place(path[index - 1], is_mistaken && index > first);
      const Point to = place(path[index], is_mistaken);
      const int dots = std::max(2, static_cast<int>((to - from).length() / (0.1F * unit)));
      if (is_mistaken) {
        canvas_.line(from, to, std::max(2.F, 0.025F * unit), theme_.on_wood);
        continue;
      }
      for (const Point dot : curve(from, to, -0.06F * unit, dots)) {
        canvas_.fill_circle(dot, std::max(1.F, 0.02F * unit), theme_.pointer);
      }
    }
  }

  void number(const std::vector<Hole>& path, bool is_mistaken, std::vector<Rect>& taken,
              std::size_t first = 0) {
    for (const auto& [hole, numbers] : numbers_of(path, first)) {
      Font font = badge_font(layout_);
      const auto width = [&, &words = numbers] {
        return std::max(height_, canvas_.measure(words, font) + 0.5F * font.size);
      };
      font.size *= std::min(1.F, 0.92F * layout_.unit() / width());
      taken.push_back(Rect::around(place(hole, is_mistaken), width(), height_));
      (is_mistaken ? draw_mistaken_badge : draw_badge)(canvas_, taken.back(), numbers, font,
                                                       theme_);
    }
  }

 private:
  [[nodiscard]] Point place(Hole hole, bool is_mistaken) const {
    const Rect hollow = layout_.hollow(hole);
    const float outwards = layout_.outwards(hole.side());
    if (hole.is_store()) {
      // A store fills from its owner's end, so the other is the one with room.
      const Point aside =
          layout_.is_long() ? Point{hollow.width / 3, 0} : Point{0, hollow.height / 4};
      return hollow.centre() - aside * (is_mistaken ? outwards : 0);
    }
    if (is_mistaken) {
      return hollow.centre() + Point{0, outwards * (hollow.height - height_) / 2};
    }
    const float middle = layout_.frame().centre().y;
    const float from_middle = std::max(std::abs(layout_.lane(hole).y - middle), height_ / 2 + 0.5F);
    return {hollow.centre().x, middle + outwards * from_middle};
  }

  Canvas& canvas_;
  const BoardLayout& layout_;
  const Theme& theme_;
  float height_ = badge_ems * badge_font(layout_).size;
};

}  // namespace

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

Font badge_font(const BoardLayout& layout) {
  return {std::min(1.3F * layout.label_size(), 0.32F * layout.unit()), true};
}

void draw_badge(Canvas& canvas, Rect box, const std::string& words, Font font, const Theme& theme) {
  canvas.fill_box(box, box.height / 2, theme.pointer);
  canvas.stroke_box(box, box.height / 2, std::max(1.F, font.size / 9), theme.on_wood);
  canvas.centred_text(box.centre(), words, font, theme.on_pointer);
}

std::vector<Rect> draw_paths(Canvas& canvas, const BoardLayout& layout, const BoardPicture& picture,
                             const Theme& theme) {
  PathPainter painter(canvas, layout, theme);
  const std::vector<Hole>& mistaken = picture.mistaken_path;
  const auto parting = static_cast<std::size_t>(
      std::mismatch(mistaken.begin(), mistaken.end(), picture.path.begin(), picture.path.end())
          .first -
      mistaken.begin());
  painter.join(mistaken, true, parting);
  painter.join(picture.path, false);
  std::vector<Rect> taken;
  painter.number(mistaken, true, taken, parting);
  painter.number(picture.path, false, taken);
  return taken;
}

void draw_path_key(Canvas& canvas, Rect row, Font font, const Theme& theme,
                   const std::string& right, const std::string& mistaken) {
  const float wanted = canvas.measure(right + mistaken, font) + (2 * badge_ems + 2) * font.size;
  font.size = std::floor(font.size * std::min(1.F, row.width / wanted));
  const float side = badge_ems * font.size;
  const auto entry = [&](const auto& draw_sample, const std::string& words) {
    draw_sample(canvas, Rect::around(row.cut_left(side).centre(), side, side).inset(1), "1",
                Font{font.size, true}, theme);
    row.cut_left(0.4F * font.size);
    canvas.text({row.x, baseline_at(row.centre().y, font)}, words, font, theme.ink);
    row.cut_left(canvas.measure(words, font) + 1.2F * font.size);
  };
  entry(draw_badge, right);
  entry(draw_mistaken_badge, mistaken);
}

}  // namespace mangala::view
