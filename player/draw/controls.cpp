#include "draw/controls.hpp"

#include <utility>

#include "base/unicode.hpp"

namespace mangala::view {

void Controls::begin_frame() {
  items_.clear();
  shortcuts_.clear();
  overscrolled_ = false;
}

void Controls::add(Item item) {
  item.scroller = open_scroller_;
  items_.push_back(std::move(item));
}

void Controls::add_shortcut(std::string text, Item item) {
  shortcuts_[std::move(text)] = std::move(item);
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

const Item* Controls::target_of(const Input& input) const {
  const Item* item = nullptr;
  if (input.kind == Input::Kind::Press || input.kind == Input::Kind::Release) {
    item = usable_at(input.at);
    item = item != nullptr && (input.kind == Input::Kind::Press || item->id == pressed_) ? item
                                                                                         : nullptr;
  } else if (input.kind == Input::Kind::Key &&
             (input.key == Key::Enter || input.key == Key::Space)) {
    item = focused() != nullptr ? focused() : default_item();
  } else if (input.kind == Input::Kind::Text) {
    const auto shortcut = shortcuts_.find(ascii_lower(input.text));
    item = shortcut == shortcuts_.end() ? nullptr : &shortcut->second;
  } else if (input.kind == Input::Kind::Use) {
    item = find(input.text);
  }
  return item != nullptr && item->action ? item : nullptr;
}

bool Controls::handle(const Input& input) {
  const Item* const target = target_of(input);
  switch (input.kind) {
    case Input::Kind::Press:
      press_at(input.at);
      return true;
    case Input::Kind::Move:
      return move_to(input.at);
    case Input::Kind::Wheel:
      return turn_wheel(input.at, input.notches);
    case Input::Kind::Focus:
      return reach(input.text);
    case Input::Kind::Release:
      release();
      break;
    case Input::Kind::Key:
      if (target == nullptr) {
        return press_key(input.key);
      }
      break;
    case Input::Kind::Text:
      focus_ = target == nullptr ? focus_ : "";
      break;
    case Input::Kind::Use:
      break;
  }
  if (target != nullptr) {
    // The action may change the screen, and with it the list that holds the action.
    Action{target->action}();
  }
  return target != nullptr;
}

bool Controls::scroll_by(const std::string& id, float distance) {
  Scroll& scroll = scrolls_[id];
  const float offset = std::clamp(scroll.offset + distance, 0.F, scroll.range);
  return std::exchange(scroll.offset, offset) != offset;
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
