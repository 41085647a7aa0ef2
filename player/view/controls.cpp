#include "view/controls.hpp"

#include <utility>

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

bool Controls::handle(const Input& input) {
  switch (input.kind) {
    case Input::Kind::Press:
      press_at(input.at);
      return true;
    case Input::Kind::Release:
      release_at(input.at);
      return true;
    case Input::Kind::Move:
      return move_to(input.at);
    case Input::Kind::Wheel:
      return turn_wheel(input.at, input.notches);
    case Input::Kind::Key:
      return press_key(input.key);
    case Input::Kind::Text:
      return type(input.text);
    case Input::Kind::Focus:
    case Input::Kind::Use:
      break;
  }
  return reach(input);
}

void Controls::run_copy(const Action& action) {
  // The action may change the screen, and with it the list that holds the action.
  Action{action}();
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
