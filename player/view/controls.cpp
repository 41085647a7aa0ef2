#include "view/controls.hpp"

#include <limits>
#include <utility>

#include "text/unicode.hpp"

namespace mangala::view {
namespace {

/// A finger moves this far, in pixels, before a tap becomes a scroll.
constexpr float drag_threshold = 12;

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

}  // namespace

void Controls::begin_frame() {
  items_.clear();
  shortcuts_.clear();
  overscrolled_ = false;
}

void Controls::add(Item item) {
  item.scroller = open_scroller_;
  items_.push_back(std::move(item));
}

void Controls::add_shortcut(std::string text, Action action) {
  shortcuts_[std::move(text)] = std::move(action);
}

float Controls::begin_scroll(const std::string& id, Rect box) {
  add({.id = id, .role = Role::ScrollArea, .box = box});
  open_scroller_ = id;
  scrolls_[id].box = box;
  return scrolls_[id].offset;
}

void Controls::end_scroll(float content_height) {
  Scroll& scroll = scrolls_[open_scroller_];
  scroll.range = std::max(0.F, content_height - scroll.box.height);
  overscrolled_ = overscrolled_ || scroll.offset > scroll.range + 1;
  scroll.offset = std::min(scroll.offset, scroll.range);
  open_scroller_.clear();
}

void Controls::reset() {
  *this = Controls();
}

const Item* Controls::find(const std::string& id) const {
  const auto found =
      std::find_if(items_.begin(), items_.end(), [&](const Item& item) { return item.id == id; });
  return found == items_.end() ? nullptr : &*found;
}

Rect Controls::visible_box(const Item& item) const {
  const auto scroll = scrolls_.find(item.scroller);
  return scroll == scrolls_.end() ? item.box : item.box.overlap(scroll->second.box);
}

std::string Controls::usable_at(Point point) const {
  const auto topmost = std::find_if(items_.rbegin(), items_.rend(), [&](const Item& item) {
    return item.action && visible_box(item).contains(point);
  });
  return topmost == items_.rend() ? std::string() : topmost->id;
}

std::string Controls::scroller_at(Point point) const {
  for (const Item& item : items_) {
    if (item.role == Role::ScrollArea && item.box.contains(point)) {
      return item.id;
    }
  }
  return {};
}

const Item* Controls::focused() const {
  const Item* const item = find(focus_);
  return item != nullptr && item->action ? item : nullptr;
}

bool Controls::handle(const Input& input) {
  if (input.kind == Input::Kind::Key) {
    return press_key(input.key);
  }
  if (input.kind == Input::Kind::Focus || input.kind == Input::Kind::Use) {
    return reach(input);
  }
  if (input.kind != Input::Kind::Text) {
    return point(input);
  }
  const auto shortcut = shortcuts_.find(ascii_lower(input.text));
  if (shortcut == shortcuts_.end()) {
    return false;
  }
  focus_.clear();
  Action(shortcut->second)();
  return true;
}

bool Controls::reach(const Input& input) {
  const Item* const item = find(input.text);
  if (item == nullptr || !item->action) {
    return false;
  }
  if (input.kind == Input::Kind::Use) {
    return activate(item);
  }
  focus(*item);
  return true;
}

bool Controls::point(const Input& input) {
  const std::string under = usable_at(input.at);
  if (input.kind == Input::Kind::Wheel) {
    const std::string scroller = scroller_at(input.at);
    const Item* const area = find(scroller);
    return area != nullptr && scroll_by(scroller, -input.notches * area->box.height / 5);
  }
  if (input.kind == Input::Kind::Press) {
    focus_.clear();
    pressed_ = under;
    if (const auto scroll = scrolls_.find(scroller_at(input.at));
        scroll != scrolls_.end() && scroll->second.range > 0) {
      drag_ = Drag{scroll->first, input.at, scroll->second.offset};
    }
    return true;
  }
  if (input.kind == Input::Kind::Release) {
    const bool clicked = !under.empty() && under == pressed_;
    drag_.reset();
    pressed_.clear();
    hovered_.clear();
    return !clicked || activate(find(under));
  }
  if (drag_ && (drag_->scrolling || std::abs(input.at.y - drag_->from.y) > drag_threshold)) {
    drag_->scrolling = true;
    pressed_.clear();
    const float wanted = drag_->offset + drag_->from.y - input.at.y;
    return scroll_by(drag_->scroller, wanted - scrolls_[drag_->scroller].offset);
  }
  return std::exchange(hovered_, under) != under;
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
    case Key::Enter:
    case Key::Space:
      break;
    case Key::Escape:
    case Key::Backspace:
      return false;
  }
  if (focused() != nullptr) {
    return activate(focused());
  }
  const auto usual = std::find_if(items_.begin(), items_.end(),
                                  [](const Item& item) { return item.is_default && item.action; });
  return usual != items_.end() && activate(&*usual);
}

bool Controls::activate(const Item* item) {
  // The action may change the screen, and with it the list that holds the action.
  Action(item->action)();
  return true;
}

void Controls::focus(const Item& item) {
  focus_ = item.id;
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
    // With no focus yet, start where the learner most likely wants to be.
    const float first_choice = item.role == Role::Hole ? 0.F : (item.scroller.empty() ? 2.F : 1.F);
    const std::optional<float> distance =
        from == nullptr ? first_choice : distance_towards(from->box, item.box, direction);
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
  const auto current = std::find(order.begin(), order.end(), focused());
  const bool wraps = current == order.end() || current + 1 == order.end();
  focus(wraps ? *order.front() : **(current + 1));
  return true;
}

bool Controls::scroll_by(const std::string& id, float distance) {
  Scroll& scroll = scrolls_[id];
  const float offset = std::clamp(scroll.offset + distance, 0.F, scroll.range);
  return std::exchange(scroll.offset, offset) != offset;
}

bool Controls::page(float pages) {
  return std::any_of(items_.rbegin(), items_.rend(), [&](const Item& item) {
    return item.role == Role::ScrollArea && scroll_by(item.id, pages * item.box.height);
  });
}

std::string Controls::describe() const {
  std::string lines;
  for (const Item& item : items_) {
    lines += item.id + "\t" + role_names.of(item.role);
    const Rect box = visible_box(item);
    for (const float number : {box.x, box.y, box.width, box.height}) {
      lines += "\t" + std::to_string(std::lround(number));
    }
    std::string text = item.text;
    std::replace_if(
        text.begin(), text.end(), [](char letter) { return letter == '\n' || letter == '\t'; },
        ' ');
    lines += "\t" + text + "\n";
  }
  return lines;
}

}  // namespace mangala::view
