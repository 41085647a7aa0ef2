#include "editor/export/booklet.hpp"

namespace mangala::exports {
namespace {

void draw_page(Surface& surface, view::Rect area, const Page& page) {
  draw_blocks(surface, {area.x, area.y}, {page.head});
  draw_blocks(surface, {area.x, area.y}, *page.body);
  draw_blocks(surface, {area.x, area.bottom() + 8}, {page.foot});
}

}  // namespace

Extent extent_of(Paper paper) {
  return paper == Paper::A4 ? Extent{595.276F, 841.89F} : Extent{612, 792};
}

Booklet empty_booklet(std::string title, Paper paper) {
  constexpr float side_margin = 36;
  constexpr float top_margin = 30;
  constexpr float bottom_margin = 42;
  const Extent extent = extent_of(paper);
  return {.title = std::move(title),
          .extent = extent,
          .area = {side_margin, top_margin, extent.width - 2 * side_margin,
                   extent.height - top_margin - bottom_margin}};
}

std::string pdf_of(const Booklet& booklet, const Control& control) {
  const std::unique_ptr<Surface> surface = open_surface(Format::Pdf, booklet.extent);
  surface->set_title(booklet.title);
  Headway headway{Stage::Drawing, 0, booklet.pages.size()};
  for (const Page& page : booklet.pages) {
    if (!page.bookmark.empty()) {
      surface->bookmark_page(page.bookmark);
    }
    draw_page(*surface, booklet.area, page);
    surface->end_page();
    ++headway.done;
    control.reach(headway);
  }
  return surface->finish();
}

std::string png_of(const Booklet& booklet, std::size_t page, float height) {
  const Extent extent = booklet.extent;
  const std::unique_ptr<Surface> surface =
      open_surface(Format::Png, extent, height / extent.height);
  surface->fill_box({0, 0, extent.width, extent.height}, 0, view::rgb(0xFFFFFF));
  draw_page(*surface, booklet.area, booklet.pages.at(page));
  return surface->finish();
}

}  // namespace mangala::exports
