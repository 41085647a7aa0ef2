#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "editor/ui/widgets.hpp"
#include "i18n/language.hpp"
#include "rules/notation.hpp"

namespace mangala::editor {
namespace {

/// The document has the only history, so that Ctrl+Z means one thing everywhere.
constexpr ImGuiInputTextFlags shared_flags = ImGuiInputTextFlags_NoUndoRedo;

void write_wrapped(ImDrawList& list, view::Rect box, const std::string& words, view::Color color) {
  list.AddText(ImGui::GetFont(), ImGui::GetFontSize(), {box.x, box.y}, packed(color), words.c_str(),
               nullptr, box.width);
}

float wrapped_height(const std::string& words, float width) {
  const float last_line = words.ends_with('\n') ? ImGui::GetFontSize() : 0;
  return ImGui::CalcTextSize(words.c_str(), nullptr, false, width).y + last_line;
}

}  // namespace

bool Ui::text(const std::string& id, std::string& words, const TextLook& look) {
  const float width = look.width > 0 ? look.width : room_left();
  ImGui::PushID(id.c_str());
  if (to_focus_ == id) {
    to_focus_.clear();
    ImGui::SetKeyboardFocusHere();
  }
  bool changed = false;
  if (look.least_lines > 0) {
    changed = text_lines(id, words, look, width);
  } else {
    ImGui::SetNextItemWidth(width);
    changed = ImGui::InputTextWithHint(
        "##line", say(look.placeholder).c_str(), &words,
        shared_flags | (look.selects_all ? ImGuiInputTextFlags_AutoSelectAll : 0));
  }
  const bool is_active = ImGui::IsItemActive();
  if (is_active) {
    canvas().stroke_box(last_item_box().inset(-0.5F), px(4), 1.5F * scale, palette::accent_hover);
  }
  record(id, is_active ? "typing" : "field", words, last_item_box());
  ImGui::PopID();
  return changed;
}

void Ui::focus_own_language(const std::string& id) {
  focus(id + "." + std::string(language_code(language)));
}

// ImGui cannot wrap editable text. So a field at rest shows its words wrapped in place of its own
// lines, and a field in use shows them wrapped in a box underneath.
bool Ui::text_lines(const std::string& id, std::string& words, const TextLook& look, float width) {
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  const float line = ImGui::GetFontSize();
  const float text_width = std::max(width - 2 * padding.x, 1.F);
  const std::string shown = words.empty() ? say(look.placeholder) : words;
  const float height = std::clamp(wrapped_height(shown, text_width),
                                  line * static_cast<float>(look.least_lines), line * 14);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const view::Rect box{corner.x, corner.y, width, height + 2 * padding.y};
  canvas().fill_box(box, px(4), palette::field);

  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID in_use_key = ImGui::GetID(id.c_str());
  const bool in_use = storage.GetBool(in_use_key);
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
  ImGui::PushStyleColor(ImGuiCol_Text, in_use ? packed(palette::text) : 0U);
  const bool changed =
      ImGui::InputTextMultiline("##lines", &words, {box.width, box.height}, shared_flags);
  ImGui::PopStyleColor(2);
  storage.SetBool(in_use_key, ImGui::IsItemActive());

  const view::Rect inside = box.inset(padding.x, padding.y);
  DrawListCanvas surface = canvas();
  surface.push_clip(inside);
  if (words.empty() || !in_use) {
    write_wrapped(*ImGui::GetWindowDrawList(), inside, shown,
                  words.empty() ? palette::soft.faded(0.6F) : palette::text);
  }
  surface.pop_clip();
  const bool has_preview = !look.preview.empty() && look.preview != words;
  if (in_use && (has_preview || width_of(words, fonts.body) > text_width)) {
    show_preview(box, has_preview ? look.preview : words);
  }
  return changed;
}

void Ui::show_preview(view::Rect field, const std::string& words) {
  const float margin = px(8);
  const float height = wrapped_height(words, field.width - 2 * margin) + 2 * margin;
  const bool fits_below = field.bottom() + margin + height < ImGui::GetIO().DisplaySize.y;
  const float top = fits_below ? field.bottom() + px(4) : field.y - px(4) - height;
  const view::Rect box{field.x, top, field.width, height};
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  DrawListCanvas(list, fonts).fill_box(box, px(4), view::rgb(0xF8F1E5));
  write_wrapped(list, box.inset(margin), words, view::rgb(0x2B2118));
  record("preview", "label", words, box);
}

bool Ui::number(const std::string& id, int& value, int least, int most) {
  const int before = value;
  const float side = ImGui::GetFrameHeight();
  if (button(id + ".less", Message::literal("−"), {.enabled = value > least, .width = side})) {
    --value;
  }
  ImGui::SameLine(0, px(3));
  std::string digits = std::to_string(value);
  if (text(id, digits, {.selects_all = true, .width = px(46)})) {
    value = std::clamp(parse_count(digits).value_or(value), least, most);
  }
  ImGui::SameLine(0, px(3));
  if (button(id + ".more", Message::literal("+"), {.enabled = value < most, .width = side})) {
    ++value;
  }
  return value != before;
}

}  // namespace mangala::editor
