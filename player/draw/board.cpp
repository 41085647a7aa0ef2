#include "draw/board.hpp"

#include "draw/board_overlay.hpp"
#include "draw/head_count.hpp"
#include "draw/icons.hpp"
#include "rules/position.hpp"

namespace mangala::view {
namespace {

constexpr Color shadow{0, 0, 0, 34};

float eased(float part) {
  return part * part * (3 - 2 * part);
}

class BoardPainter {
 public:
  BoardPainter(Canvas& canvas, const BoardLayout& layout, const BoardPicture& picture,
               const Theme& theme, Language language)
      : canvas_(canvas),
        layout_(layout),
        picture_(picture),
        theme_(theme),
        language_(language),
        unit_(layout.unit()) {}

  void draw() {
    const float corner = 0.48F * unit_;
    canvas_.fill_box(layout_.frame().cut_bottom(2 * corner).moved({0, 0.06F * unit_}), corner,
                     shadow);
    canvas_.gradient_box(layout_.frame(), corner,
                         {Gradient::Shape::Vertical, theme_.wood_top, theme_.wood_bottom});
    for (const Hole hole : all_holes(layout_.shape().pits)) {
      draw_hollow(hole);
      if (layout_.shape().labels && hole.is_store()) {
        draw_name(hole);
      } else if (layout_.shape().labels) {
        draw_pit_number(hole);
      }
    }
    draw_stones();
    for (const auto& [hole, heads] : picture_.heads) {
      draw_head_count(canvas_, layout_.heads_centre(hole), 0.94F * layout_.heads_height(), heads,
                      theme_);
    }
  }

 private:
  void draw_hollow(Hole hole) {
    const Rect hollow = layout_.hollow(hole);
    canvas_.gradient_box(hollow, hollow.round_ends(),
                         {Gradient::Shape::Radial, theme_.hollow_middle, theme_.hollow_edge});
    canvas_.stroke_box(hollow, hollow.round_ends(), std::max(1.F, 0.016F * unit_),
                       theme_.hollow_rim);

    const Position& position = picture_.stones.position();
    if (position.is_castle(hole)) {
      const bool is_bottoms = hole.side() != layout_.shape().bottom;
      draw_icon(canvas_, Icon::Tower, hollow.centre(), (layout_.is_long() ? 0.62F : 0.46F) * unit_,
                is_bottoms ? theme_.origin : theme_.wrong_on_wood);
      return;
    }
    const int stones = position.stones(hole);
    const Font font{layout_.count_size() * (hole.is_store() ? 1.12F : 1), true};
    canvas_.centred_text(layout_.count_centre(hole), std::to_string(stones), font,
                         theme_.on_wood.faded(stones == 0 ? 0.62F : 1));
  }

  /// A tag off the board, in small type, so that nobody takes it for a count.
  void draw_pit_number(Hole hole) {
    const Font font{layout_.label_size()};
    std::string words = msg("board.pit").with("pit", hole.pit().number).in(language_);
    if (canvas_.measure(words, font) + 1.4F * font.size > 0.84F * unit_) {
      words = msg("board.pit-short").with("pit", hole.pit().number).in(language_);
    }
    const Rect tag =
        Rect::around(layout_.label_centre(hole), canvas_.measure(words, font) + 1.3F * font.size,
                     1.75F * font.size);
    canvas_.fill_box(tag, 0.55F * font.size, theme_.card);
    canvas_.stroke_box(tag, 0.55F * font.size, std::max(1.F, font.size / 14), theme_.outline);
    canvas_.centred_text(tag.centre(), words, font, theme_.soft_ink);
  }

  void draw_name(Hole store) {
    const bool is_bottom = store.side() == layout_.shape().bottom;
    const std::string name = (is_bottom ? picture_.bottom_name : picture_.top_name).in(language_);
    Font font{layout_.label_size() * 1.25F, is_bottom};
    Color color = is_bottom ? theme_.accent : theme_.soft_ink;
    if (layout_.is_long()) {
      font.size = std::min(font.size, 0.34F * unit_);
      // A blank board hides its counts by their colour, but keeps its names.
      color = {theme_.on_wood.red, theme_.on_wood.green, theme_.on_wood.blue};
    }
    const Rect box = layout_.name_box(store.side());
    if (const float width = canvas_.measure(name, font); width > box.width) {
      font.size = std::floor(font.size * box.width / width);
    }
    const float middle =
        std::max(layout_.label_centre(store).x, box.x + canvas_.measure(name, font) / 2);
    canvas_.centred_text({middle, box.centre().y}, name, font, color);
  }

  void draw_stones() {
    const Stones& destination = picture_.destination ? *picture_.destination : picture_.stones;
    const std::vector<StonePlace> from = picture_.stones.places(layout_);
    const std::vector<StonePlace> to = destination.places(layout_);
    const float part = eased(picture_.progress);

    std::vector<std::size_t> travellers;
    std::vector<std::size_t> carried;
    for (std::size_t stone = 0; stone < from.size(); ++stone) {
      if (from[stone].hole != to[stone].hole) {
        travellers.push_back(stone);
      } else if (!from[stone].hole) {
        carried.push_back(stone);
      } else {
        draw_stone(stone, from[stone], to[stone], part, 0);
      }
    }
    draw_hand(destination, part);
    for (const std::size_t stone : carried) {
      draw_stone(stone, from[stone], to[stone], part, 0);
    }
    // Stones that go to a store together set off one after another.
    const bool in_file = travellers.size() > 1 && to[travellers.front()].hole;
    const float spread = in_file ? 0.4F : 0;
    for (std::size_t turn = 0; turn < travellers.size(); ++turn) {
      const float delay = spread * static_cast<float>(turn) / static_cast<float>(travellers.size());
      const float own = eased(std::clamp((picture_.progress - delay) / (1 - spread), 0.F, 1.F));
      const std::size_t stone = travellers[turn];
      draw_stone(stone, from[stone], to[stone], own, std::sin(pi * own));
    }
  }

  void draw_hand(const Stones& destination, float part) {
    const bool held = picture_.stones.in_hand() > 0;
    const bool will_hold = destination.in_hand() > 0;
    if (!held && !will_hold) {
      return;
    }
    const float opacity = held && will_hold ? 1 : (held ? 1 - part : part);
    const Point end = destination.hand_centre(layout_);
    const Point centre = held ? between(picture_.stones.hand_centre(layout_), end, part) : end;
    canvas_.fill_circle(centre, hand_radius(layout_), theme_.hollow_edge.faded(0.85F * opacity));
    canvas_.stroke_circle(centre, hand_radius(layout_), 0.025F * unit_,
                          theme_.origin.faded(opacity));
  }

  void draw_stone(std::size_t stone, const StonePlace& from, const StonePlace& to, float part,
                  float height) {
    const Point ground = between(from.centre, to.centre, part);
    const Point centre = ground - Point{0, 0.12F * unit_ * height};
    const float radius = (from.radius + (to.radius - from.radius) * part) * (1 + 0.35F * height);
    Color color = theme_.stones.at((stone + stone / 7) % theme_.stones.size());
    if (layout_.is_long()) {
      // Many colours would hide the pairs.
      color = (part < 1 ? from : to).is_odd_one ? theme_.stones.front() : theme_.stones.back();
    }
    constexpr float least_with_a_gleam = 4;
    if (radius < least_with_a_gleam) {
      canvas_.fill_circle(centre, radius, color);
      return;
    }
    canvas_.fill_circle(ground + Point{0.08F, 0.16F} * radius, radius, Color{0, 0, 0, 70});
    canvas_.fill_circle(centre, radius, color);
    canvas_.fill_circle(centre - Point{0.3F, 0.32F} * radius, 0.28F * radius,
                        Color{255, 255, 255, 150});
  }

  Canvas& canvas_;
  const BoardLayout& layout_;
  const BoardPicture& picture_;
  const Theme& theme_;
  Language language_;
  float unit_;
};

}  // namespace

void draw_board(Canvas& canvas, const BoardLayout& layout, const BoardPicture& picture,
                const Theme& theme, Language language) {
  BoardPainter(canvas, layout, picture, theme, language).draw();
  draw_board_overlay(canvas, layout, picture, theme, language);
}

}  // namespace mangala::view
