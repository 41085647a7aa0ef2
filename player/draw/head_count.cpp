#include "draw/head_count.hpp"

#include <string>

#include "draw/icons.hpp"

namespace mangala::view {

void draw_head_count(Canvas& canvas, Point centre, float height, int count, const Theme& theme) {
  Rect box = Rect::around(centre, head_count_aspect * height, height);
  canvas.fill_box(box, 0.3F * height, theme.ink);
  canvas.fill_box(box.inset(0.04F * height), 0.26F * height, theme.accent_wash);
  box = box.inset(0.12F * height, 0);
  draw_icon(canvas, Icon::Person, box.cut_left(0.38F * height).centre(), 0.38F * height,
            theme.accent);
  const Font font{std::round((count < 100 ? 0.78F : 0.54F) * height), true};
  canvas.centred_text(box.centre(), std::to_string(count), font, theme.ink);
}

}  // namespace mangala::view
