#include <limits>

#include "draw/controls.hpp"

namespace mangala::view {
namespace {

/// How far `to` lies from `from` in the direction, counting sideways distance more heavily.
std::optional<float> distance_towards(Rect from, Rect to, Point direction) {
  const Point offset = to.centre() - from.centre();
  const bool horizontal = direction.x != 0;
  const float ahead = offset.x * direction.x + offset.y * direction.y;
  const float clearance =
      horizontal ? std::min(from.width, to.width) : std::min(from.height, to.height);
  if (ahead < clearance * 0.8F) {
    return std::nullopt;
  }
  const float aside = std::abs(horizontal ? offset.y : offset.x);
  const float reach = horizontal ? from.height + to.height : from.width + to.width;
  const float gap = std::max(0.F, aside - reach / 2 + 1);
  return ahead + 0.1F * aside + (gap > 0 ? 2 * gap + reach : 0);
}

/// The learner most likely wants the board, then the page's content, and then the bars around it.
float rank_as_first_focus(const Item& item) {
  if (item.role == Role::Hole) {
    return 0;
  }
  return item.scroller.empty() ? 2.F : 1.F;
}

}  // namespace

const Item* Controls::focused() const {
  const Item* const item = find(focus_);
  return item != nullptr && item->action ? item : nullptr;
}

const Item* Controls::default_item() const {
  const auto found = std::find_if(items_.begin(), items_.end(),
                                  [](const Item& item) { return item.is_default && item.action; });
  return found == items_.end() ? nullptr : &*found;
}

bool Controls::press_key(Key key) {
  switch (key) {
    case Key::Left:
      return move_focus({-1, 0});
    case Key::Right:
      return move_focus({1, 0});
    case Key::Up:
      return move_focus({0, -1}) || page(-0.3F);
    case Key::Down:
      return move_focus({0, 1}) || page(0.3F);
    case Key::Tab:
    case Key::ShiftTab:
      return tab(key == Key::ShiftTab);
    case Key::PageUp:
      return page(-0.8F);
    case Key::PageDown:
      return page(0.8F);
    default:
      return false;
  }
}

bool Controls::reach(const std::string& id) {
  const Item* const item = find(id);
  if (item == nullptr || !item->action) {
    return false;
  }
  focus(*item);
  return true;
}

void Controls::focus(const Item& item) {
  focus_ = item.id;
  bring_into_view(item);
}

void Controls::bring_into_view(const Item& item) {
  const auto scroll = scrolls_.find(item.scroller);
  if (scroll == scrolls_.end()) {
    return;
  }
  const Rect window = scroll->second.box.inset(0, 8);
  if (item.box.y < window.y) {
    scroll_by(item.scroller, item.box.y - window.y);
  } else if (item.box.bottom() > window.bottom()) {
    scroll_by(item.scroller, item.box.bottom() - window.bottom());
  }
}

bool Controls::move_focus(Point direction) {
  const Item* const from = focused();
  const Item* best = nullptr;
  float best_distance = std::numeric_limits<float>::max();
  for (const Item& item : items_) {
    if (!item.action) {
      continue;
    }
    const std::optional<float> distance = from == nullptr
                                              ? rank_as_first_focus(item)
                                              : distance_towards(from->box, item.box, direction);
    if (distance && *distance < best_distance) {
      best = &item;
      best_distance = *distance;
    }
  }
  if (best != nullptr) {
    focus(*best);
  }
  return best != nullptr;
}

bool Controls::tab(bool backwards) {
  std::vector<const Item*> order;
  for (const Item& item : items_) {
    if (item.action) {
      order.push_back(&item);
    }
  }
  if (order.empty()) {
    return false;
  }
  if (backwards) {
    std::reverse(order.begin(), order.end());
  }
  const auto current =
      std::find_if(order.begin(), order.end(), [from = focused()](const Item* item) {
        return from == nullptr ? item->has_caret : item == from;
      });
  const bool wraps = current == order.end() || current + 1 == order.end();
  focus(wraps ? *order.front() : **(current + 1));
  return true;
}

bool Controls::page(float pages) {
  return std::any_of(items_.rbegin(), items_.rend(), [&](const Item& item) {
    return item.role == Role::ScrollArea && scroll_by(item.id, pages * item.box.height);
  });
}

}  // namespace mangala::view
