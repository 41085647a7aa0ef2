#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "base/names.hpp"
#include "base/shared.hpp"
#include "editor/export/control.hpp"
#include "editor/export/surface.hpp"
#include "editor/export/typesetter.hpp"

namespace mangala::exports {

enum class Paper : std::uint8_t { A4, Letter };
inline constexpr Names<Paper, 2> paper_names{{"a4", "letter"}};

Extent extent_of(Paper paper);

struct Page {
  /// Drawn over the room that the body leaves for it, so that pupils' copies can share the body.
  Block head;
  Shared<Blocks> body;
  /// Goes under the body's area.
  Block foot;
  /// Empty unless the page starts something.
  std::string bookmark;
};

/// Pages that are laid out, and can be drawn on any thread.
struct Booklet {
  std::string title;
  Extent extent;
  /// Inside the margins.
  view::Rect area;
  std::vector<Page> pages;
  /// What it holds, and on how many pages.
  Message summary;
};

Booklet empty_booklet(std::string title, Paper paper);

/// Throws Cancelled.
std::string pdf_of(const Booklet& booklet, const Control& control);

/// One page as a PNG that is this many pixels high.
std::string png_of(const Booklet& booklet, std::size_t page, float height);

}  // namespace mangala::exports
