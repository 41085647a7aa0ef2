#include "editor/export/typesetter.hpp"

#include "base/unicode.hpp"
#include "editor/export/exercise.hpp"

namespace mangala::exports {
namespace {

using view::Canvas;
using view::Font;
using view::Point;

constexpr float leading = 1.36F;

}  // namespace

float height_of(const Blocks& blocks) {
  float height = 0;
  for (const Block& block : blocks) {
    height += block.height;
  }
  return height;
}

void append(Blocks& blocks, Blocks more) {
  blocks.insert(blocks.end(), std::make_move_iterator(more.begin()),
                std::make_move_iterator(more.end()));
}

void draw_blocks(Canvas& canvas, Point corner, const Blocks& blocks) {
  for (const Block& block : blocks) {
    if (block.draw) {
      block.draw(canvas, corner);
    }
    corner.y += block.height;
  }
}

Block stacked(Blocks blocks) {
  const float height = height_of(blocks);
  return {height, [parts = std::move(blocks)](Canvas& canvas, Point corner) {
            draw_blocks(canvas, corner, parts);
          }};
}

Block beside(Block left, Block right, float offset) {
  const float height = std::max(left.height, right.height);
  return {height, [first = Blocks{std::move(left)}, second = Blocks{std::move(right)}, offset](
                      Canvas& canvas, Point corner) {
            draw_blocks(canvas, corner, first);
            draw_blocks(canvas, corner + Point{offset, 0}, second);
          }};
}

Blocks indented(Blocks blocks, float offset) {
  for (Block& block : blocks) {
    if (block.draw) {
      block = beside({}, std::move(block), offset);
    }
  }
  return blocks;
}

float Typesetter::width_of(const Message& words, Font font) const {
  return view::Line{words.styled_in(language_), font}.width(ruler_);
}

Block Typesetter::set_line(view::Line words, float offset) const {
  const float height = leading * words.font.size;
  return {height, [=, line = std::move(words), color = theme().ink](Canvas& canvas, Point corner) {
            line.draw(canvas,
                      {corner.x + offset, view::baseline_at(corner.y + height / 2, line.font)},
                      color);
          }};
}

Blocks Typesetter::paragraph(const Message& words, Font font, float width) const {
  const Styled text = words.styled_in(language_);
  const std::string_view inked = trimmed(text.words);
  Blocks lines;
  for (const view::Line& each :
       view::wrap(ruler_, text.part(text.words.find(inked), inked.size()), font, width)) {
    const float offset = each.is_right_to_left ? width - each.width(ruler_) : 0;
    lines.push_back(each.text.words.empty() ? Block{font.size / 2} : set_line(each, offset));
  }
  return lines;
}

Block Typesetter::line(const Message& words, Font font, float width, float place) const {
  const view::Line fitted = view::fit_line(ruler_, words.styled_in(language_), font, width);
  return set_line(fitted, (width - fitted.width(ruler_)) * place);
}

Block Typesetter::picture(const Image& image, float width, float most_height, float place) {
  const view::Rect box = view::fitted_box(image, {0, 0, width, most_height});
  return {box.height, [=](Canvas& canvas, Point corner) {
            canvas.image({corner.x + (width - box.width) * place, corner.y, box.width, box.height},
                         image);
          }};
}

Block Typesetter::figure(Diagram diagram, float width, float largest_unit) const {
  const view::BoardShape shape{diagram.position.pits(), diagram.bottom, true, 0.82F * size_};
  constexpr float any_height = 1e4F;
  const float widest_unit = view::BoardLayout({0, 0, width, any_height}, shape).unit();
  const float used = width * std::min(1.F, largest_unit / widest_unit);
  const view::BoardLayout measured({0, 0, used, any_height}, shape);
  const float height = measured.bounds().height + 1;
  const Message legend = move_labels_to_legend(ruler_, measured, diagram, language_);

  Blocks blocks;
  if (!diagram.heading.empty()) {
    blocks.push_back(line(diagram.heading, bold(0.9F), width, 0.5F));
  }
  blocks.push_back(
      {height, [=, ink = ink_, language = language_](Canvas& canvas, Point corner) {
         const view::Rect area{corner.x, corner.y, width, height};
         draw_diagram(canvas, {area.no_wider_than(used), shape}, diagram, ink, language);
       }});
  // A caption may quote rule sets' names, which an author can make as long as any text.
  constexpr std::size_t most_caption_lines = 24;
  Blocks caption = paragraph(Message::joined({legend, diagram.caption}, "\n"), plain(0.9F), width);
  if (caption.size() > most_caption_lines) {
    caption.resize(most_caption_lines);
    caption.back() = line(Message::literal("…"), plain(0.9F), width);
  }
  append(blocks, std::move(caption));
  return stacked(std::move(blocks));
}

Blocks Typesetter::choices(const std::vector<Message>& options, float width) const {
  const float indent = 1.9F * size_;
  Blocks blocks;
  for (std::size_t index = 0; index < options.size(); ++index) {
    const auto draw_letter = [font = plain(0.85F), color = theme().ink, size = size_, index](
                                 Canvas& canvas, Point corner) {
      const float radius = leading * size / 2;
      const Point centre = corner + Point{radius, radius};
      canvas.stroke_circle(centre, radius, size / 14, color);
      canvas.centred_text(centre, choice_letter(index), font, color);
    };
    Blocks lines = indented(paragraph(options[index], plain(), width - indent), indent);
    lines.resize(std::max<std::size_t>(lines.size(), 1));
    lines.front() = beside({leading * size_, draw_letter}, lines.front(), 0);
    blocks.push_back({0.45F * size_});
    append(blocks, std::move(lines));
  }
  return blocks;
}

Block Typesetter::blank(const Message& label, float width) const {
  const float start = width_of(label, plain()) + size_ / 2;
  const Block underline = stacked({{1.15F * size_}, rule(width - start, size_ / 18)});
  return stacked({{0.9F * size_}, beside(line(label, plain(), width), underline, start)});
}

Block Typesetter::rule(float width, float thickness) const {
  return {thickness, [=, color = theme().ink](Canvas& canvas, Point corner) {
            canvas.fill_box({corner.x, corner.y, width, thickness}, 0, color);
          }};
}

Block Typesetter::badge(std::size_t number) const {
  const std::string digits = std::to_string(number);
  const float side = 1.5F * size_;
  Font font = bold();
  font.size *= std::min(1.F, 0.86F * side / ruler_.measure(digits, font));
  return {side, [=, &colors = theme()](Canvas& canvas, Point corner) {
            const view::Rect box{corner.x, corner.y, side, side};
            canvas.fill_box(box, side / 4, colors.accent);
            canvas.centred_text(box.centre(), digits, font, colors.on_accent);
          }};
}

}  // namespace mangala::exports
