#include "editor/export/pages.hpp"

namespace mangala::exports {

void PageFiller::start_section(const Message& name, Message footer, Blocks running_head) {
  pages_.push_back({{}, std::move(footer), {name}});
  running_head_ = std::move(running_head);
  used_ = 0;
  page_has_rows_ = false;
}

void PageFiller::add(const Blocks& row, const Blocks& divider) {
  const float height = height_of(row);
  const bool fits_a_page = height <= height_ - height_of(running_head_);
  // A row that has to be cut anyway starts here, unless little of it would.
  const float needed = height_of(divider) + (fits_a_page ? height : height_ / 5);
  if (page_has_rows_ && used_ + needed > height_) {
    turn_page();
  }
  if (page_has_rows_) {
    place(stacked(divider));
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

void PageFiller::turn_page() {
  pages_.push_back({running_head_, pages_.back().footer});
  used_ = height_of(running_head_);
  page_has_rows_ = false;
}

void PageFiller::place(const Block& block) {
  pages_.back().blocks.push_back(block);
  used_ += block.height;
}

}  // namespace mangala::exports
