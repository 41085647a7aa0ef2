#include <utility>

#include "draw/controls.hpp"

namespace mangala::view {
namespace {

/// A finger moves this far, in pixels, before a tap becomes a scroll.
constexpr float drag_threshold = 12;

std::string id_if_any(const Item* item) {
  return item == nullptr ? std::string() : item->id;
}

}  // namespace

const Item* Controls::usable_at(Point point) const {
  const auto topmost = std::find_if(items_.rbegin(), items_.rend(), [&](const Item& item) {
    return item.action && visible_box(item).contains(point);
  });
  return topmost == items_.rend() ? nullptr : &*topmost;
}

std::string Controls::scroller_at(Point point) const {
  for (const Item& item : items_) {
    if (item.role == Role::ScrollArea && item.box.contains(point)) {
      return item.id;
    }
  }
  return {};
}

void Controls::press_at(Point point) {
  focus_.clear();
  pressed_ = id_if_any(usable_at(point));
  if (const auto scroll = scrolls_.find(scroller_at(point));
      scroll != scrolls_.end() && scroll->second.range > 0) {
    drag_ = Drag{scroll->first, point, scroll->second.offset};
  }
}

void Controls::release() {
  pressed_.clear();
  drag_.reset();
  hovered_.clear();
}

bool Controls::move_to(Point point) {
  if (drag_ && (drag_->scrolling || std::abs(point.y - drag_->from.y) > drag_threshold)) {
    drag_->scrolling = true;
    pressed_.clear();
    const float wanted = drag_->offset + drag_->from.y - point.y;
    return scroll_by(drag_->scroller, wanted - scrolls_[drag_->scroller].offset);
  }
  const std::string under = id_if_any(usable_at(point));
  return std::exchange(hovered_, under) != under;
}

bool Controls::turn_wheel(Point point, float notches) {
  constexpr float notches_in_a_page = 5;
  const Item* const area = find(scroller_at(point));
  return area != nullptr && scroll_by(area->id, -notches * area->box.height / notches_in_a_page);
}

}  // namespace mangala::view
