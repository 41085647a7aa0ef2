#pragma once

#include <cstdint>
#include <vector>

#include "draw/board_layout.hpp"
#include "draw/theme.hpp"
#include "pack/model.hpp"
#include "scene/highlight.hpp"

namespace mangala::exports {

/// A still board.
struct Diagram {
  Position position;
  Side bottom = Side::South;
  std::vector<Mark> marks;
  std::vector<Highlight> highlights;
  /// Without stones and counts, for a pupil to fill in.
  bool blank = false;
  /// In black ink each stone has a white edge, unless bytes count for more than clear heaps.
  bool edged_stones = true;
  /// The words above and below it on a page.
  Message heading;
  Message caption;
};

/// Black is for a photocopier: it has no tints and no shadows.
enum class Ink : std::uint8_t { Colour, Black };

const view::Theme& theme_of(Ink ink);

/// If the labels would hide one another or leave the board, replaces them with letters and returns
/// what each letter stands for.
Message move_labels_to_legend(view::Canvas& ruler, const view::BoardLayout& layout,
                              Diagram& diagram, Language language);

void draw_diagram(view::Canvas& canvas, const view::BoardLayout& layout, const Diagram& diagram,
                  Ink ink, Language language);

}  // namespace mangala::exports
