#include "editor/ui/widgets.hpp"

#include <cfloat>
#include <utility>

#include "text/unicode.hpp"
#include "view/icons.hpp"

namespace mangala::editor {

using view::Point;
using view::Rect;

Sign sign_of(std::optional<Severity> worst) {
  if (!worst) {
    return Sign::Good;
  }
  return worst == Severity::Error ? Sign::Error : Sign::Warning;
}

view::Color color_of(Sign sign) {
  switch (sign) {
    case Sign::Good:
      return palette::good;
    case Sign::Warning:
      return palette::warning;
    case Sign::Error:
      return palette::error;
    default:
      return palette::soft;
  }
}

Rect last_item_box() {
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 size = ImGui::GetItemRectSize();
  return {corner.x, corner.y, size.x, size.y};
}

float room_left() {
  return std::max(ImGui::GetContentRegionAvail().x, 1.F);
}

void Ui::begin_frame() {
  controls_.clear();
  beside_ = false;
}

void Ui::record(const std::string& id, const char* role, std::string text, Rect box) {
  const ImVec2 from = ImGui::GetWindowDrawList()->GetClipRectMin();
  const ImVec2 to = ImGui::GetWindowDrawList()->GetClipRectMax();
  controls_.push_back(
      {id, role, std::move(text), box, {from.x, from.y, to.x - from.x, to.y - from.y}});
}

float Ui::width_of(const std::string& words, const Face& face) {
  return std::ceil(face.font->CalcTextSizeA(face.font->FontSize, FLT_MAX, 0, words.c_str()).x);
}

void Ui::write(Rect box, const std::string& words, const Face& face, view::Color color) {
  std::string line = words.substr(0, words.find('\n'));
  if (width_of(line, face) > box.width + 1) {
    const char* end = nullptr;
    const float room = std::max(box.width - width_of("…", face), 1.F);
    face.font->CalcTextSizeA(face.font->FontSize, room, 0, line.c_str(), nullptr, &end);
    line = std::string(trimmed(std::string_view(line.c_str(), end))) + "…";
  }
  const ImVec2 corner(std::round(box.x), std::round(box.centre().y - face.font->FontSize / 2));
  ImGui::GetWindowDrawList()->AddText(face.font, face.font->FontSize, corner,
                                      ImGui::GetColorU32(packed(color)), line.c_str());
}

void Ui::draw_sign(Sign sign, Point centre) const {
  DrawListCanvas surface = canvas();
  if (sign == Sign::Good || sign == Sign::Error) {
    const view::Icon icon = sign == Sign::Good ? view::Icon::Tick : view::Icon::Cross;
    view::draw_icon(surface, icon, centre, px(13), color_of(sign));
  } else if (sign != Sign::None) {
    surface.centred_text(centre, sign == Sign::Warning ? "!" : "…", {fonts.bold.em, true},
                         color_of(sign));
  }
}

void Ui::draw_chevron(Point centre, bool down) const {
  const Point along = down ? Point{px(4), 0} : Point{0, px(4)};
  const Point tip = down ? Point{0, px(2)} : Point{px(2), 0};
  const Point points[] = {centre - along - tip, centre + tip, centre + along - tip};
  canvas().polyline(points, 1.5F * scale, palette::soft);
}

void Ui::heading(const Message& words) const {
  ImGui::Dummy({room_left(), fonts.body.font->FontSize});
  write(last_item_box(), say(words), fonts.small_bold, palette::soft);
}

void Ui::caption(const Message& words) const {
  ImGui::Dummy({room_left(), fonts.small.font->FontSize - px(1)});
  write(last_item_box().moved({0, px(2)}), say(words), fonts.small, palette::soft);
}

void Ui::paragraph(const std::string& id, const Message& words, view::Color color,
                   const Face* face) {
  std::string text = say(words);
  if (text.empty()) {
    return;
  }
  ImGui::PushFont((face == nullptr ? fonts.body : *face).font);
  ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
  ImGui::PushTextWrapPos(0);
  ImGui::TextUnformatted(text.c_str());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
  ImGui::PopFont();
  record(id, "label", std::move(text), last_item_box());
}

void Ui::signed_paragraph(const std::string& id, Sign sign, const Message& words,
                          const Face* face) {
  ImGui::Dummy({px(14), (face == nullptr ? fonts.body : *face).font->FontSize});
  draw_sign(sign, last_item_box().centre());
  ImGui::SameLine();
  paragraph(id, words, color_of(sign), face);
}

void Ui::tooltip(const Message& words) const {
  if (words.empty() || !ImGui::IsItemHovered() || ImGui::IsAnyMouseDown()) {
    return;
  }
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(px(360));
  ImGui::TextUnformatted(say(words).c_str());
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

void Ui::gap(float size) const {
  ImGui::Dummy({1, px(size)});
}

void Ui::place_next(float width) {
  const float right = ImGui::GetCursorScreenPos().x + room_left();
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  if (std::exchange(beside_, false) && last_item_box().right() + spacing + width <= right + 1) {
    ImGui::SameLine();
  }
}

bool Ui::pressable(const std::string& id, const char* role, std::string text, ImVec2 size) {
  const bool pressed = ImGui::InvisibleButton(id.c_str(), {std::max(size.x, 1.F), size.y});
  record(id, role, std::move(text), last_item_box());
  return pressed;
}

float Ui::button_width(const Message& label) const {
  return width_of(say(label), fonts.body) + px(22);
}

bool Ui::button(const std::string& id, const Message& label, ButtonLook look) {
  const std::string words = say(label);
  const Face& face = look.small ? fonts.small : fonts.body;
  const float fitted = look.small ? width_of(words, face) + px(16) : button_width(label);
  const float wanted = look.width > 0 ? look.width : fitted;
  const float height = look.small ? px(24) : ImGui::GetFrameHeight();
  place_next(wanted);
  ImGui::BeginDisabled(!look.enabled);
  const bool pressed = pressable(id, "button", words, {std::min(wanted, room_left()), height});
  const Rect box = last_item_box();
  const bool hovered = ImGui::IsItemHovered();
  const view::Color lit = hovered ? palette::accent_hover : palette::accent;
  const view::Color plain = hovered ? palette::hover : palette::button;
  canvas().fill_box(box, px(4), look.lit ? lit : plain);
  const Rect inside = box.inset(px(4), 0);
  write(inside.no_wider_than(width_of(words, face)), words, face, palette::text);
  ImGui::EndDisabled();
  if (width_of(words, face) > inside.width) {
    tooltip(label);
  }
  return pressed;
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

bool Ui::row(const std::string& id, const std::string& text, bool selected) {
  const bool pressed = pressable(id, "item", text, {room_left(), px(27)});
  if (selected || ImGui::IsItemHovered()) {
    canvas().fill_box(last_item_box(), px(4), selected ? palette::accent : palette::button);
  }
  return pressed;
}

bool Ui::checkbox(const std::string& id, const Message& label, bool& value) {
  const std::string words = say(label);
  const float width = width_of(words, fonts.body) + px(28);
  place_next(width);
  const bool pressed =
      pressable(id, value ? "checked" : "unchecked", words, {std::min(width, room_left()), px(24)});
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
  write(box, words, fonts.body, palette::text);
  if (width > last_item_box().width) {
    tooltip(label);
  }
  return pressed;
}

std::optional<std::size_t> Ui::choice(const std::string& id, const Message& shown,
                                      const std::vector<Option>& options) {
  const std::string words = say(shown);
  if (pressable(id, "choice", words, {room_left(), ImGui::GetFrameHeight()})) {
    ImGui::OpenPopup(id.c_str());
  }
  const Rect box = last_item_box();
  canvas().fill_box(box, px(4), ImGui::IsItemHovered() ? palette::window : palette::field);
  Rect inside = box.inset(px(8), 0);
  draw_chevron(inside.cut_right(px(14)).centre(), true);
  write(inside, words, fonts.body, palette::text);

  const float height = px(27) * static_cast<float>(options.size()) + px(8);
  const bool fits_below = box.bottom() + height < ImGui::GetIO().DisplaySize.y;
  std::optional<std::size_t> chosen;
  ImGui::SetNextWindowPos({box.x, fits_below ? box.bottom() : std::max(box.y - height, 0.F)});
  ImGui::SetNextWindowSize({box.width, height});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(4), px(4)});
  const bool is_open = ImGui::BeginPopup(id.c_str(), ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar();
  if (!is_open) {
    return chosen;
  }
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (std::size_t index = 0; index < options.size(); ++index) {
    const std::string label = say(options[index].label);
    if (row(id + "." + options[index].name, label, label == words)) {
      chosen = index;
      ImGui::CloseCurrentPopup();
    }
    write(last_item_box().inset(px(6), 0), label, fonts.body, palette::text);
    tooltip(options[index].help);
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
  return ImGui::BeginMenu(words.c_str(), enabled);
}

bool Ui::menu_item(const std::string& id, const Message& label, const char* shortcut,
                   ButtonLook look) {
  const std::string words = say(label);
  const float keys_width = width_of(shortcut, fonts.small);
  const float width = std::min(width_of(words, fonts.body), px(460)) + keys_width + px(60);
  ImGui::PushID(id.c_str());
  ImGui::BeginDisabled(!look.enabled);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  Rect box{corner.x, corner.y, room_left(), px(21)};
  ImGui::Dummy({width, box.height});
  ImGui::SetCursorScreenPos(corner);
  const bool pressed = ImGui::Selectable("", false, 0, {0, box.height});
  record(id, "menu-item", words, box);
  draw_sign(look.lit ? Sign::Good : Sign::None, box.cut_left(px(14)).centre());
  box.cut_left(px(6));
  write(box.cut_right(keys_width), shortcut, fonts.small, palette::soft);
  write(box, words, fonts.body, palette::text);
  ImGui::EndDisabled();
  ImGui::PopID();
  return pressed;
}

Panel::Panel(const char* id, Rect box, ImGuiWindowFlags flags) {
  ImGui::SetCursorScreenPos({std::round(box.x), std::round(box.y)});
  ImGui::PushStyleColor(ImGuiCol_ChildBg, packed(palette::panel));
  ImGui::BeginChild(id, {std::max(box.width, 8.F), std::max(box.height, 8.F)}, false,
                    flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
  ImGui::PopStyleColor();
}

Panel::~Panel() {
  ImGui::EndChild();
}

}  // namespace mangala::editor
