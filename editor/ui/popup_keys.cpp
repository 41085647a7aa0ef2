#include "editor/ui/popup_keys.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "editor/ui/style.hpp"

namespace mangala::editor {
namespace {

int open_popups() {
  return ImGui::GetCurrentContext()->OpenPopupStack.Size;
}

bool is_mouse_at_rest() {
  const ImGuiIO& io = ImGui::GetIO();
  return io.MouseDelta.x == 0 && io.MouseDelta.y == 0 && io.MouseWheel == 0 &&
         !ImGui::IsAnyMouseDown();
}

/// The item `by` places from `current`, round the ends. With no current item, the first or last.
template <typename Item, typename IsCurrent>
const Item& neighbour(const std::vector<Item>& items, IsCurrent is_current, int by) {
  const auto current = std::find_if(items.begin(), items.end(), is_current);
  if (current == items.end()) {
    return by > 0 ? items.front() : items.back();
  }
  const auto count = std::ssize(items);
  return items[static_cast<std::size_t>((current - items.begin() + by + count) % count)];
}

void draw_ring(view::Rect box) {
  const float line_width = ImGui::GetFontSize() / 12;
  const view::Rect ring = box.inset(-line_width);
  const ImRect shown = ImGui::GetCurrentWindow()->OuterRectClipped;
  // In front, since the control has yet to paint itself.
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.PushClipRect(shown.Min, shown.Max);
  list.AddRect({ring.x, ring.y}, {ring.right(), ring.bottom()}, packed(palette::good),
               ImGui::GetStyle().FrameRounding, 0, line_width);
  list.PopClipRect();
}

}  // namespace

void PopupKeys::begin_frame(std::optional<KeyTap>& tap) {
  pressed_.clear();
  has_moved_ = false;
  depth_entered_.reset();
  if (open_popups() == 0 || ImGui::IsAnyMouseDown()) {
    ringed_.clear();
  }
  ignores_mouse_ = ignores_mouse_ && open_popups() > 0 && is_mouse_at_rest();
  if (!std::exchange(stands_aside_, false) && tap && tap == KeyTap{tap->key} && follow(tap->key)) {
    tap.reset();
    ignores_mouse_ = true;
  }
  if (ignores_mouse_) {
    ImGui::GetCurrentContext()->HoveredWindow = nullptr;
  }
  stops_.clear();
}

bool PopupKeys::offer(const std::string& id, const std::string& label, view::Rect box, Kind kind) {
  const ImGuiContext& imgui = *ImGui::GetCurrentContext();
  const int depth = imgui.BeginPopupStack.Size;
  const bool is_disabled = (imgui.CurrentItemFlags & ImGuiItemFlags_Disabled) != 0;
  if (is_disabled || (depth == 0 && kind == Kind::Button)) {
    return false;
  }
  const std::string name = id + '\n' + label;
  stops_.push_back({name, depth, kind});
  if (depth == depth_entered_) {
    depth_entered_.reset();
    ringed_ = name;
  }
  if (name == ringed_ && !ImGui::GetCurrentWindow()->Hidden) {
    draw_ring(box);
    if (has_moved_) {
      ImGui::ScrollToBringRectIntoView(ImGui::GetCurrentWindow(),
                                       {box.x, box.y, box.right(), box.bottom()});
    }
  }
  if (name == pressed_ && kind != Kind::Button) {
    depth_entered_ = depth + 1;
  }
  return name == pressed_;
}

bool PopupKeys::follow(Key key) {
  if (key == Key::F10 && ImGui::GetTopMostPopupModal() == nullptr) {
    ImGui::ClearActiveID();
    if (is_in_menu()) {
      ImGui::ClosePopupToLevel(0, true);
    } else {
      open_from_bar(1);
    }
    return true;
  }
  if (open_popups() == 0 || ImGui::GetIO().WantTextInput) {
    return false;
  }
  if (is_in_menu() && follow_in_menu(key)) {
    return true;
  }
  if (key == Key::Up || key == Key::Left || key == Key::Down || key == Key::Right) {
    move_ring(key == Key::Up || key == Key::Left ? -1 : 1);
    return true;
  }
  if (key == Key::Escape && open_popups() > 1 && ImGui::GetTopMostPopupModal() != nullptr) {
    // A dialog's list closes, and the dialog keeps what was entered.
    ImGui::ClosePopupToLevel(open_popups() - 1, true);
    return true;
  }
  if (key == Key::Enter && ringed() != nullptr) {
    pressed_ = ringed_;
    return true;
  }
  return false;
}

bool PopupKeys::follow_in_menu(Key key) {
  if (key == Key::Right && ringed() != nullptr && ringed()->kind != Kind::Button) {
    pressed_ = ringed_;
  } else if (key == Key::Left && open_popups() > 1) {
    ImGui::ClosePopupToLevel(open_popups() - 1, true);
    for (const Stop& stop : stops_) {
      ringed_ = stop.kind == Kind::OpenMenu ? stop.name : ringed_;
    }
  } else if (key == Key::Left || key == Key::Right) {
    open_from_bar(key == Key::Left ? -1 : 1);
  } else {
    return false;
  }
  return true;
}

const PopupKeys::Stop* PopupKeys::ringed() const {
  const auto found = std::find_if(stops_.begin(), stops_.end(), [this](const Stop& stop) {
    return stop.name == ringed_ && stop.depth == open_popups();
  });
  return found == stops_.end() ? nullptr : &*found;
}

bool PopupKeys::is_in_menu() const {
  return open_popups() > 0 && std::any_of(stops_.begin(), stops_.end(), [](const Stop& stop) {
           return stop.kind == Kind::OpenMenu;
         });
}

void PopupKeys::move_ring(int by) {
  std::vector<Stop> topmost = stops_;
  std::erase_if(topmost, [](const Stop& stop) { return stop.depth != open_popups(); });
  if (!topmost.empty()) {
    const auto is_ringed = [this](const Stop& stop) {
      return stop.name == ringed_;
    };
    ringed_ = neighbour(topmost, is_ringed, by).name;
    has_moved_ = true;
  }
}

void PopupKeys::open_from_bar(int by) {
  std::vector<Stop> bar = stops_;
  std::erase_if(bar, [](const Stop& stop) { return stop.depth > 0; });
  if (open_popups() > 0) {
    ImGui::ClosePopupToLevel(0, true);
  }
  if (!bar.empty()) {
    const auto is_open = [](const Stop& stop) {
      return stop.kind == Kind::OpenMenu;
    };
    pressed_ = neighbour(bar, is_open, by).name;
  }
}

}  // namespace mangala::editor
