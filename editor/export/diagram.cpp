#include "editor/export/diagram.hpp"

#include <map>

#include "base/unicode.hpp"
#include "draw/board.hpp"
#include "draw/board_overlay.hpp"
#include "pack/placeholders.hpp"
#include "rules/position.hpp"

namespace mangala::exports {
namespace {

using view::Color;
using view::Point;
using view::Rect;

constexpr Color black_ink = view::rgb(0x000000);
/// As good as black, but the canvas can tell a stone by it.
constexpr Color stone_ink = view::rgb(0x010101);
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
    .stones = {stone_ink, stone_ink, stone_ink, stone_ink},
};

/// Leaves out shadows and gleams, and writes faded text in full: a copier turns tints to dirt.
class SolidCanvas final : public view::Canvas {
 public:
  explicit SolidCanvas(view::Canvas& paper) : paper_(paper) {}

  void fill_box(Rect box, float corner_radius, Color color) override {
    if (color == stone_ink) {
      // A white edge keeps a heap of stones countable.
      paper_.fill_circle(box.centre(), 1.1F * corner_radius, bare_paper);
      paper_.fill_circle(box.centre(), 0.88F * corner_radius, black_ink);
    } else if (color.alpha == black_ink.alpha) {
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
  void image(Rect box, const Image& image) override { paper_.image(box, image); }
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

/// The part of a label's tag that nothing may cover.
Rect label_tag(view::Canvas& ruler, const view::BoardLayout& layout, Hole hole,
               const std::string& words) {
  const view::Font font{layout.label_size() * 1.1F, true};
  Rect tag = Rect::around(layout.lane(hole), ruler.measure(words, font) + 1.2F * font.size,
                          1.3F * font.size);
  tag.x = std::max(layout.frame().x, std::min(tag.x, layout.frame().right() - tag.width));
  return tag;
}

}  // namespace

Message move_labels_to_legend(view::Canvas& ruler, const view::BoardLayout& layout,
                              Diagram& diagram, Language language) {
  constexpr std::size_t longest_label = 24;
  std::map<Hole, std::string> words_by_hole;
  std::vector<Rect> tags;
  bool crowded = false;
  for (const Mark& mark : diagram.marks) {
    if (mark.type != MarkType::Label || !diagram.position.has(mark.at)) {
      continue;
    }
    const std::string words = with_numbers(mark.text, diagram.position).in(language);
    const Rect tag = label_tag(ruler, layout, mark.at, words);
    crowded = crowded || tag.width > layout.frame().width ||
              count_characters(words) > longest_label ||
              std::any_of(tags.begin(), tags.end(),
                          [&](const Rect& other) { return !tag.overlap(other).empty(); });
    tags.push_back(tag);
    std::string& all = words_by_hole[mark.at];
    all += (all.empty() ? "" : ", ") + words;
  }
  if (!crowded) {
    return {};
  }
  std::erase_if(diagram.marks, [](const Mark& mark) { return mark.type == MarkType::Label; });
  std::vector<Message> legend;
  for (auto& [hole, words] : words_by_hole) {
    const std::string letter(1, static_cast<char>('a' + legend.size()));
    diagram.marks.push_back({.type = MarkType::Label, .at = hole, .text = Text::plain(letter)});
    std::replace(words.begin(), words.end(), '\n', ' ');
    legend.push_back(Message::literal(letter + ":\u00A0" + shortened(words, 2 * longest_label)));
  }
  return Message::joined(std::move(legend), " · ");
}

const view::Theme& theme_of(Ink ink) {
  return ink == Ink::Black ? paper_theme : view::standard_theme();
}

void draw_diagram(view::Canvas& canvas, const view::BoardLayout& layout, const Diagram& diagram,
                  Ink ink, Language language) {
  view::BoardPicture picture{
      view::Stones(diagram.blank ? without_stones(diagram.position) : diagram.position)};
  view::Theme theme = theme_of(ink);
  if (ink == Ink::Black && !diagram.edged_stones) {
    theme.stones.fill(black_ink);
  }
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
