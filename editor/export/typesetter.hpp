#pragma once

#include <functional>
#include <string>
#include <vector>

#include "draw/wrap.hpp"
#include "editor/export/diagram.hpp"

namespace mangala::exports {

/// A strip that is never cut by the end of a page.
struct Block {
  float height = 0;
  /// Given the top left corner. Empty for a gap.
  std::function<void(view::Canvas&, view::Point)> draw;
  /// A gap that takes a share of the room that is left over on its page.
  bool stretches = false;
};

using Blocks = std::vector<Block>;

float height_of(const Blocks& blocks);
void append(Blocks& blocks, Blocks more);
void draw_blocks(view::Canvas& canvas, view::Point corner, const Blocks& blocks);

Block stacked(Blocks blocks);
/// Both from the same top, with the second `offset` to the right.
Block beside(Block left, Block right, float offset);
Blocks indented(Blocks blocks, float offset);

/// Measures words and boards, and makes blocks of them.
class Typesetter {
 public:
  /// `size` is that of running text; all else is in proportion.
  Typesetter(view::Canvas& ruler, Language language, Ink ink, float size)
      : ruler_(ruler), language_(language), ink_(ink), size_(size) {}

  [[nodiscard]] float size() const { return size_; }
  [[nodiscard]] const view::Theme& theme() const { return theme_of(ink_); }
  [[nodiscard]] view::Font plain(float scale = 1) const { return {size_ * scale, false}; }
  [[nodiscard]] view::Font bold(float scale = 1) const { return {size_ * scale, true}; }
  [[nodiscard]] float width_of(const Message& words, view::Font font) const;

  /// A block for each line.
  [[nodiscard]] Blocks paragraph(const Message& words, view::Font font, float width) const;
  /// One line, cut short if need be. `place` runs from 0 at the left to 1 at the right.
  [[nodiscard]] Block line(const Message& words, view::Font font, float width,
                           float place = 0) const;
  /// Centred, with its pits at most `largest_unit` apart, between its heading and its caption.
  [[nodiscard]] Block figure(Diagram diagram, float width, float largest_unit) const;
  /// As large as fits. `place` is as for a line.
  [[nodiscard]] static Block picture(const Image& image, float width, float most_height,
                                     float place = 0);
  /// Each after a ring with its letter.
  [[nodiscard]] Blocks choices(const std::vector<Message>& options, float width) const;
  /// A label, and a line to write on.
  [[nodiscard]] Block blank(const Message& label, float width) const;
  [[nodiscard]] Block rule(float width, float thickness) const;
  /// A filled tag with a number, as high as a line of running text.
  [[nodiscard]] Block badge(std::size_t number) const;

 private:
  [[nodiscard]] Block set_line(view::Line words, float offset) const;

  view::Canvas& ruler_;
  Language language_;
  Ink ink_;
  float size_;
};

}  // namespace mangala::exports
