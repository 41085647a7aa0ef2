#include "editor/export/diagram.hpp"

#include "rules/position.hpp"
#include "view/board.hpp"
#include "view/board_overlay.hpp"

namespace mangala::exports {
namespace {

using view::Color;
using view::Point;
using view::Rect;

constexpr Color black_ink = view::rgb(0x000000);
constexpr Color bare_paper = view::rgb(0xFFFFFF);

constexpr view::Theme paper_theme{
    .page = bare_paper,
    .card = bare_paper,
    .outline = bare_paper,
    .ink = black_ink,
    .soft_ink = black_ink,
    .accent = black_ink,
    .on_accent = bare_paper,
    .wood_top = bare_paper,
    .wood_bottom = bare_paper,
    .hollow_middle = bare_paper,
    .hollow_edge = bare_paper,
    .hollow_rim = black_ink,
    .on_wood = black_ink,
    .origin = black_ink,
    .pointer = black_ink,
    .on_pointer = bare_paper,
    .right_on_wood = black_ink,
    .wrong_on_wood = black_ink,
    .stones = {black_ink, black_ink, black_ink, black_ink},
};

/// Leaves out shadows and gleams, and writes faded text in full: a copier turns tints to dirt.
class SolidCanvas final : public view::Canvas {
 public:
  explicit SolidCanvas(view::Canvas& paper) : paper_(paper) {}

  void fill_box(Rect box, float corner_radius, Color color) override {
    if (color.alpha == black_ink.alpha) {
      paper_.fill_box(box, corner_radius, color);
    }
  }
  void gradient_box(Rect box, float corner_radius, const view::Gradient& gradient) override {
    fill_box(box, corner_radius, gradient.from);
  }
  void stroke_box(Rect box, float corner_radius, float line_width, Color color) override {
    paper_.stroke_box(box, corner_radius, line_width, color);
  }
  void polygon(std::span<const Point> corners, Color color) override {
    paper_.polygon(corners, color);
  }
  void polyline(std::span<const Point> points, float line_width, Color color) override {
    paper_.polyline(points, line_width, color);
  }
  void text(Point baseline, std::string_view words, view::Font font, Color color) override {
    if (color.alpha > 0) {
      paper_.text(baseline, words, font, {color.red, color.green, color.blue});
    }
  }
  float measure(std::string_view words, view::Font font) override {
    return paper_.measure(words, font);
  }
  void push_clip(Rect box) override { paper_.push_clip(box); }
  void pop_clip() override { paper_.pop_clip(); }

 private:
  view::Canvas& paper_;
};

/// Castles stay, since no move removes one.
Position without_stones(Position position) {
  for (const Hole hole : all_holes(position.pits())) {
    position.set_stones(hole, 0);
  }
  return position;
}

}  // namespace

const view::Theme& theme_of(Ink ink) {
  return ink == Ink::Black ? paper_theme : view::standard_theme();
}

void draw_diagram(view::Canvas& canvas, const view::BoardLayout& layout, const Diagram& diagram,
                  Ink ink, Language language) {
  view::BoardPicture picture{
      view::Stones(diagram.blank ? without_stones(diagram.position) : diagram.position)};
  view::Theme theme = theme_of(ink);
  if (diagram.blank) {
    theme.on_wood.alpha = 0;
  }
  if (ink == Ink::Black) {
    SolidCanvas solid(canvas);
    view::draw_board(solid, layout, picture, theme, language);
    canvas.stroke_box(layout.frame(), 0.48F * layout.unit(), 0.035F * layout.unit(), black_ink);
  } else {
    view::draw_board(canvas, layout, picture, theme, language);
  }

  // Marks come second, since the colour of the counts is also their halo, which has to be white.
  picture.marks = diagram.marks;
  picture.highlights = diagram.highlights;
  theme.on_wood = bare_paper;
  view::draw_board_overlay(canvas, layout, picture, theme, language);
}

}  // namespace mangala::exports
