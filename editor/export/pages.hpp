#pragma once

#include <string>
#include <vector>

#include "editor/export/typesetter.hpp"

namespace mangala::exports {

struct Page {
  Blocks blocks;
  Message footer;
  /// The sections that start on this page.
  std::vector<Message> bookmarks;
};

/// Pours rows into pages. A row is cut only if it is taller than a page.
class PageFiller {
 public:
  explicit PageFiller(float height) : height_(height) {}

  /// Turns to a new page. Each further page of the section starts with `running_head`.
  void start_section(const Message& name, Message footer, Blocks running_head);
  /// `divider` goes before the row, unless the row is the first on its page.
  void add(const Blocks& row, const Blocks& divider = {});

  [[nodiscard]] const std::vector<Page>& pages() const { return pages_; }

 private:
  void turn_page();
  void place(const Block& block);

  float height_;
  std::vector<Page> pages_;
  Blocks running_head_;
  float used_ = 0;
  bool page_has_rows_ = false;
};

}  // namespace mangala::exports
