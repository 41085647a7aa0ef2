#include <algorithm>

#include "editor/ui/widgets.hpp"

// The widgets that open a list over the window.

namespace mangala::editor {

using view::Rect;

namespace {

/// Under its field, or else above it. A list that is taller than the window scrolls.
void place_list(const Ui& ui, Rect field, const std::vector<Option>& options) {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  float width = field.width;
  for (const Option& option : options) {
    width = std::max(width, Ui::width_of(ui.say(option.label), ui.fonts.body) + ui.px(32));
  }
  width = std::min(width, screen.x);
  const float height =
      std::min(ui.px(27) * static_cast<float>(options.size()) + ui.px(8), screen.y);
  const bool fits_below = field.bottom() + height < screen.y;
  ImGui::SetNextWindowPos({std::min(field.x, screen.x - width),
                           fits_below ? field.bottom() : std::max(field.y - height, 0.F)});
  ImGui::SetNextWindowSize({width, height});
}

}  // namespace

std::optional<std::size_t> Ui::choice(const std::string& id, const Message& shown,
                                      const std::vector<Option>& options) {
  const std::string words = say(shown);
  const Label lines(words, fonts.body, room_left() - 2 * px(8) - px(14));
  if (pressable(id, "choice", words,
                {room_left(), ImGui::GetFrameHeight() + lines.extra_height()})) {
    ImGui::OpenPopup(id.c_str());
  }
  const Rect box = last_item_box();
  canvas().fill_box(box, px(4), ImGui::IsItemHovered() ? palette::window : palette::field);
  Rect inside = box.inset(px(8), 0);
  draw_chevron(inside.cut_right(px(14)).centre(), true);
  lines.draw(inside, palette::text);

  std::optional<std::size_t> chosen;
  if (!ImGui::IsPopupOpen(id.c_str())) {
    return chosen;
  }
  place_list(*this, box, options);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(4), px(4)});
  const bool is_open = ImGui::BeginPopup(id.c_str(), ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar();
  if (!is_open) {
    return chosen;
  }
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (std::size_t index = 0; index < options.size(); ++index) {
    const std::string label = say(options[index].label);
    // A name may be an author's id, and ImGui reads only what follows a ### in it.
    ImGui::PushID(static_cast<int>(index));
    if (row(id + "." + options[index].name, label, label == words)) {
      chosen = index;
      ImGui::CloseCurrentPopup();
    }
    write(last_item_box().inset(px(6), 0), label, fonts.body, palette::text);
    tooltip(options[index].help);
    ImGui::PopID();
  }
  ImGui::PopStyleVar();
  ImGui::EndPopup();
  return chosen;
}

bool Ui::menu(const std::string& id, bool enabled) {
  const std::string words = say(phrase(id));
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  record(id, "menu", words,
         {corner.x, corner.y, width_of(words, fonts.body), ImGui::GetTextLineHeight()});
  const auto kind =
      ImGui::IsPopupOpen(words.c_str()) ? PopupKeys::Kind::OpenMenu : PopupKeys::Kind::ClosedMenu;
  const Rect line{corner.x, corner.y, room_left(), ImGui::GetTextLineHeight()};
  if (enabled && popup_keys_.offer(id, words, line.inset(-px(4), 0), kind)) {
    ImGui::OpenPopup(words.c_str());
  }
  return ImGui::BeginMenu(words.c_str(), enabled);
}

bool Ui::menu_item(const std::string& id, const Message& label, const Message& shortcut,
                   ButtonLook look) {
  const std::string words = say(label);
  const std::string key_names = say(shortcut);
  const float keys_width = width_of(key_names, fonts.small);
  const float width = std::min(width_of(words, fonts.body), px(460)) + keys_width + px(60);
  ImGui::PushID(id.c_str());
  ImGui::BeginDisabled(!look.enabled);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  Rect box{corner.x, corner.y, room_left(), px(21)};
  ImGui::Dummy({width, box.height});
  ImGui::SetCursorScreenPos(corner);
  const bool clicked = ImGui::Selectable("", false, 0, {0, box.height});
  const bool entered = popup_keys_.offer(id, words, box.inset(-px(4), 0), PopupKeys::Kind::Button);
  if (entered) {
    ImGui::CloseCurrentPopup();
  }
  record(id, "menu-item", words, box);
  draw_sign(look.lit ? Sign::Good : Sign::None, box.cut_left(px(14)).centre());
  box.cut_left(px(6));
  write(box.cut_right(keys_width), key_names, fonts.small, palette::soft);
  write(box, words, fonts.body, palette::text);
  ImGui::EndDisabled();
  ImGui::PopID();
  return clicked || entered;
}

}  // namespace mangala::editor
