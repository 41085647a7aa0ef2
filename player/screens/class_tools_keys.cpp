#include <algorithm>
#include <utility>

#include "screens/class_tools.hpp"

namespace mangala::view {
namespace {

/// A key that is held, or clicked twice, must not end a vote or give the answer away.
constexpr std::int64_t milliseconds_between_clicks = 550;

/// A clicker's key for a full stop types "ç" on a Turkish keyboard.
bool blanks(const std::string& text) {
  return text == "b" || text == "B" || text == "." || text == "ç";
}

bool has_focus(const Controls& controls) {
  return std::any_of(controls.items().begin(), controls.items().end(),
                     [&](const Item& item) { return item.action && controls.is_focused(item.id); });
}

Action action_of_item(const Controls& controls, const std::string& id) {
  const Item* const item = controls.find(id);
  return item == nullptr ? Action() : item->action;
}

}  // namespace

void ClassTools::go_forward(const Controls& controls) {
  const std::int64_t now = context_.host().clock();
  const bool is_hasty = now - std::exchange(last_click_, now) < milliseconds_between_clicks;
  const bool is_question = session_.current().step().type().is_question;
  if (session_.view().thinking) {
    return;
  }
  for (const std::string id :
       {"next-stone", "skip", "live", "end-vote", "go", "reveal", "continue", "next-step"}) {
    if (const Action action = action_of_item(controls, id)) {
      if (!is_hasty || !is_question || id == "next-stone") {
        action();
      }
      return;
    }
  }
}

bool ClassTools::escape() {
  Settings settings = context_.settings();
  if (panel_ != Panel::None) {
    open(Panel::None);
  } else if (std::exchange(settings.full_screen, false)) {
    context_.change_settings(settings);
  } else {
    return false;
  }
  return true;
}

bool ClassTools::takes(const Input& input, Controls& controls) {
  const bool is_text = input.kind == Input::Kind::Text;
  if (!is_text && input.kind != Input::Kind::Key) {
    return false;
  }
  if (is_blank_ || (is_text && blanks(input.text))) {
    is_blank_ = !is_blank_;
    return true;
  }
  if (is_text || input.key == Key::Escape) {
    return !is_text && escape();
  }
  const Key key = input.key;
  const bool is_page = key == Key::PageDown || key == Key::PageUp;
  const bool is_forward = key == Key::PageDown || key == Key::Right || key == Key::Down;
  const bool is_back = key == Key::PageUp || key == Key::Left || key == Key::Up;
  // Whoever has pressed Tab is at a keyboard, and needs the arrows to reach the pits.
  if ((!is_forward && !is_back) || (!is_page && has_focus(controls))) {
    return false;
  }
  if (is_page && controls.handle(input)) {
    return true;
  }
  if (is_forward) {
    go_forward(controls);
  } else if (panel_ != Panel::None) {
    open(Panel::None);
  } else if (const Action back = action_of_item(controls, "previous-step")) {
    back();
  }
  return true;
}

}  // namespace mangala::view
