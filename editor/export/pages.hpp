#pragma once

#include <vector>

#include "editor/export/typesetter.hpp"

namespace mangala::exports {

/// Pours rows into pages. A row is cut only if it is taller than a page.
class PageFiller {
 public:
  explicit PageFiller(float height) : height_(height) {}

  /// Each page that is started from now on begins with this.
  void set_running_head(Blocks head) { running_head_ = std::move(head); }
  /// `divider` goes before the row, unless the row is the first on its page.
  void add(const Blocks& row, const Blocks& divider = {});
  void turn_page();

  /// The pages. Nothing may be added afterwards.
  std::vector<Blocks> finish();

 private:
  void stretch_gaps();
  void place(const Block& block);

  float height_;
  std::vector<Blocks> pages_{Blocks()};
  Blocks running_head_;
  float used_ = 0;
  bool page_has_rows_ = false;
};

}  // namespace mangala::exports
