#include "editor/ui/widgets.hpp"

#include <algorithm>
#include <utility>

#include "draw/icons.hpp"

namespace mangala::editor {

using view::Rect;

Rect last_item_box() {
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 size = ImGui::GetItemRectSize();
  return {corner.x, corner.y, size.x, size.y};
}

float room_left() {
  return std::max(ImGui::GetContentRegionAvail().x, 1.F);
}

float height_of_contents() {
  const ImGuiStyle& style = ImGui::GetStyle();
  return std::ceil(ImGui::GetCursorPosY() - style.ItemSpacing.y + style.WindowPadding.y);
}

void Ui::drop_second_click() {
  ImGuiIO& io = ImGui::GetIO();
  ignores_second_click_ = ignores_second_click_ && io.MouseClickedCount[0] != 1;
  if (ignores_second_click_ && io.MouseClicked[0]) {
    io.MouseClicked[0] = io.MouseDoubleClicked[0] = io.MouseDown[0] = false;
    io.MouseClickedCount[0] = 0;
    io.MouseDownDuration[0] = -1;
  }
}

void Ui::begin_frame() {
  drop_second_click();
  const auto typing = std::find_if(controls_.begin(), controls_.end(),
                                   [](const Control& each) { return each.role == "typing"; });
  typing_in_ = typing == controls_.end() ? "" : typing->id;
  take_formatting_request();
  controls_.clear();
  popup_keys_.begin_frame(keys.tap);
  beside_ = false;
}

Keystrokes Ui::free_keys() const {
  const bool is_taken =
      ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  return is_taken ? Keystrokes() : keys;
}

void Ui::record(const std::string& id, const char* role, std::string text, Rect box) {
  rare_letters.note(text);
  const ImVec2 from = ImGui::GetWindowDrawList()->GetClipRectMin();
  const ImVec2 to = ImGui::GetWindowDrawList()->GetClipRectMax();
  controls_.push_back(
      {id, role, std::move(text), box, {from.x, from.y, to.x - from.x, to.y - from.y}});
}

void Ui::gap(float size) const {
  ImGui::Dummy({1, px(size)});
}

void Ui::progress_bar(float part_done) const {
  ImGui::ProgressBar(part_done, {room_left(), px(6)}, "");
}

void Ui::place_next(float width) {
  const float right = ImGui::GetCursorScreenPos().x + room_left();
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  if (std::exchange(beside_, false) && last_item_box().right() + spacing + width <= right + 1) {
    ImGui::SameLine();
  }
}

bool Ui::pressable(const std::string& id, const char* role, std::string text, ImVec2 size) {
  const bool clicked = ImGui::InvisibleButton(id.c_str(), {std::max(size.x, 1.F), size.y});
  const bool entered = popup_keys_.offer(id, text, last_item_box(), PopupKeys::Kind::Button);
  record(id, role, std::move(text), last_item_box());
  return clicked || entered;
}

float Ui::button_width(const Message& label) const {
  return width_of(say(label), fonts.body) + px(22);
}

bool Ui::button(const std::string& id, const Message& label, ButtonLook look) {
  const std::string words = say(label);
  const Face& face = look.small ? fonts.small : fonts.body;
  const float fitted = look.small ? width_of(words, face) + px(16) : button_width(label);
  const float wanted = look.width > 0 ? look.width : fitted;
  const float height = std::max(look.height, look.small ? px(24) : ImGui::GetFrameHeight());
  place_next(wanted);
  const float width = std::min(wanted, room_left());
  // A button of a set width has its place in a row, which it must not outgrow.
  const Label lines(words, face, width - 2 * px(4), look.width > 0 ? 1 : 3);
  ImGui::BeginDisabled(!look.enabled);
  const bool pressed = pressable(id, look.enabled ? "button" : "disabled", words,
                                 {width, height + lines.extra_height()});
  const Rect box = last_item_box();
  const bool hovered = ImGui::IsItemHovered();
  const view::Color lit = hovered ? palette::accent_hover : palette::accent;
  const view::Color plain = hovered ? palette::hover : palette::button;
  canvas().fill_box(box, px(4), look.lit ? lit : plain);
  const Rect inside = box.inset(px(4), 0);
  lines.draw(inside.no_wider_than(lines.width()), palette::text);
  ImGui::EndDisabled();
  if (lines.width() > inside.width) {
    tooltip(label);
  }
  return pressed;
}

void Ui::label(const std::string& id, const Message& words, const Face& face, view::Color color,
               std::optional<float> reserved) {
  const std::string text = say(words);
  const float wanted = width_of(text, face) + 2 * px(8) + 1;
  place_next(wanted);
  const float width = reserved ? std::max(wanted, room_left() - *reserved) : wanted;
  ImGui::Dummy({std::min(width, room_left()), ImGui::GetFrameHeight()});
  write(last_item_box().no_wider_than(wanted).inset(px(8), 0), text, face, color);
  record(id, "label", text, last_item_box());
}

bool Ui::remove_button(const std::string& id) {
  const Rect line = last_item_box();
  const ImVec2 next = ImGui::GetCursorScreenPos();
  ImGui::SetItemAllowOverlap();
  ImGui::SetCursorScreenPos({next.x + room_left() - px(20), line.centre().y - px(8)});
  const bool pressed = pressable(id, "button", say(phrase("remove")), {px(20), px(20)});
  DrawListCanvas surface = canvas();
  if (ImGui::IsItemHovered()) {
    surface.fill_box(last_item_box(), px(4), palette::hover);
  }
  view::draw_icon(surface, view::Icon::Cross, last_item_box().centre(), px(11), palette::soft);
  tooltip(phrase("remove"));
  ImGui::SetCursorScreenPos(next);
  return pressed;
}

bool Ui::card(const std::string& id, const Message& label, const Message& help, float width) {
  place_next(width);
  const bool pressed =
      pressable(id, "button", say(label), {width > 0 ? width : room_left(), px(50)});
  const Rect box = last_item_box();
  canvas().fill_box(box, px(5), ImGui::IsItemHovered() ? palette::hover : palette::button);
  Rect inside = box.inset(px(12), px(6));
  write(inside.cut_top(px(20)), say(label), fonts.bold, palette::text);
  write(inside, say(help), fonts.small, palette::soft);
  if (width_of(say(help), fonts.small) > inside.width) {
    tooltip(help);
  }
  return pressed;
}

bool Ui::row(const std::string& id, const std::string& text, bool selected, float extra_height) {
  const bool pressed = pressable(id, "item", text, {room_left(), px(27) + extra_height});
  if (selected || ImGui::IsItemHovered()) {
    canvas().fill_box(last_item_box(), px(4), selected ? palette::accent : palette::button);
  }
  return pressed;
}

bool Ui::checkbox(const std::string& id, const Message& label, bool& value) {
  const std::string words = say(label);
  const float wanted = width_of(words, fonts.body) + px(28);
  const bool is_beside = beside_;
  place_next(wanted);
  const float width = std::min(wanted, room_left());
  const Label lines(words, fonts.body, width - px(26));
  const float height = is_beside ? ImGui::GetFrameHeight() : px(24);
  const bool pressed =
      pressable(id, value ? "checked" : "unchecked", words, {width, height + lines.extra_height()});
  value = value != pressed;
  Rect box = last_item_box();
  const Rect square = Rect::around(box.cut_left(px(18)).centre(), px(18), px(18));
  DrawListCanvas surface = canvas();
  surface.fill_box(square, px(4), value ? palette::accent : palette::field);
  surface.stroke_box(square, px(4), 1, ImGui::IsItemHovered() ? palette::soft : palette::hover);
  if (value) {
    view::draw_icon(surface, view::Icon::Tick, square.centre(), px(12), palette::text);
  }
  box.cut_left(px(8));
  lines.draw(box, palette::text);
  if (lines.width() > box.width) {
    tooltip(label);
  }
  return pressed;
}

Panel::Panel(const char* id, Rect box, ImGuiWindowFlags flags) {
  box = {std::round(box.x), std::round(box.y), std::floor(std::max(box.width, 8.F)),
         std::floor(std::max(box.height, 8.F))};
  // ImGui's own ground is a fan of slivers right across the panel, and slow to draw in software.
  const float radius = std::min(ImGui::GetStyle().ChildRounding, box.round_ends());
  const auto fill = [](Rect part, float rounding) {
    ImGui::GetWindowDrawList()->AddRectFilled({part.x, part.y}, {part.right(), part.bottom()},
                                              packed(palette::panel), rounding);
  };
  fill(Rect(box).cut_top(2 * radius), radius);
  fill(Rect(box).cut_bottom(2 * radius), radius);
  fill(box.inset(0, radius), 0);
  ImGui::SetCursorScreenPos({box.x, box.y});
  ImGui::BeginChild(id, {box.width, box.height}, false,
                    flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
}

Panel::~Panel() {
  ImGui::EndChild();
}

Strip::Strip(const Ui& ui, const char* id, Rect& area, float& height)
    : Panel(id, area.cut_top(std::min(height, area.height / 2))), height_(height) {
  area.cut_top(ui.px(6));
}

Strip::~Strip() {
  height_ = height_of_contents();
}

}  // namespace mangala::editor
