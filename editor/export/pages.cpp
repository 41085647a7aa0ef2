#include "editor/export/pages.hpp"

#include <algorithm>

namespace mangala::exports {

void PageFiller::add(const Blocks& row, const Blocks& divider) {
  const float height = height_of(row);
  const bool fits_a_page = height <= height_ - height_of(running_head_);
  // A row that has to be cut anyway starts here, unless little of it would.
  const float needed = height_of(divider) + (fits_a_page ? height : height_ / 5);
  if (page_has_rows_ && used_ + needed > height_) {
    stretch_gaps();
    turn_page();
  }
  if (page_has_rows_) {
    for (const Block& block : divider) {
      place(block);
    }
  }
  for (const Block& block : row) {
    if (used_ + block.height <= height_) {
      place(block);
    } else if (block.draw) {
      turn_page();
      place(block);
    }
    page_has_rows_ = true;
  }
}

std::vector<Blocks> PageFiller::finish() {
  stretch_gaps();
  return std::move(pages_);
}

void PageFiller::stretch_gaps() {
  constexpr float most_stretch = 16;
  Blocks& blocks = pages_.back();
  const auto gaps = std::count_if(blocks.begin(), blocks.end(),
                                  [](const Block& block) { return block.stretches; });
  for (Block& block : blocks) {
    if (block.stretches) {
      block.height += std::min(most_stretch, (height_ - used_) / static_cast<float>(gaps));
    }
  }
}

void PageFiller::turn_page() {
  pages_.push_back(running_head_);
  used_ = height_of(running_head_);
  page_has_rows_ = false;
}

void PageFiller::place(const Block& block) {
  pages_.back().push_back(block);
  used_ += block.height;
}

}  // namespace mangala::exports
