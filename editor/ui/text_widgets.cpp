#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "base/names.hpp"
#include "editor/ui/widgets.hpp"
#include "i18n/language.hpp"
#include "i18n/markdown.hpp"
#include "rules/notation.hpp"

namespace mangala::editor {
namespace {

/// The document has the only history, so that Ctrl+Z means one thing everywhere.
constexpr ImGuiInputTextFlags shared_flags =
    ImGuiInputTextFlags_NoUndoRedo | ImGuiInputTextFlags_CallbackAlways;

constexpr Names<Formatting, 3> formatting_ids{{"format.bold", "format.italic", "format.list"}};

/// ImGui calls this for the field in use, with the formatting that is asked for, if any.
int format_selection(ImGuiInputTextCallbackData* field) {
  auto* const wanted = static_cast<std::optional<Formatting>*>(field->UserData);
  if (wanted == nullptr || !wanted->has_value()) {
    return 0;
  }
  const int anchor = field->HasSelection() ? field->SelectionStart : field->CursorPos;
  const int end = field->HasSelection() ? field->SelectionEnd : field->CursorPos;
  const Typing typing = toggled({field->Buf, static_cast<std::size_t>(std::min(anchor, end)),
                                 static_cast<std::size_t>(std::max(anchor, end))},
                                **wanted);
  field->DeleteChars(0, field->BufTextLen);
  field->InsertChars(0, typing.words.c_str());
  field->SelectionStart = static_cast<int>(typing.from);
  field->SelectionEnd = field->CursorPos = static_cast<int>(typing.to);
  return 0;
}

Styled as_read(const std::string& words, const TextLook& look) {
  return look.markdown ? read_markdown(words) : Styled{words};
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
        shared_flags | (look.selects_all ? ImGuiInputTextFlags_AutoSelectAll : 0), format_selection,
        look.markdown && formatting_ != Formatting::List ? &formatting_ : nullptr);
  }
  const bool is_active = ImGui::IsItemActive();
  if (is_active) {
    canvas().stroke_box(last_item_box().inset(-0.5F), px(4), 1.5F * scale, palette::accent_hover);
    show_preview(last_item_box(), words, look);
  }
  if (is_active && look.markdown && !words.empty()) {
    show_formatting_buttons(last_item_box(), look.least_lines > 0);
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
  const Passage shown(words.empty() ? Styled{say(look.placeholder)} : as_read(words, look), fonts,
                      fonts.body, text_width);
  const float height =
      std::clamp(shown.height(), line * static_cast<float>(look.least_lines), line * 14);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const view::Rect box{corner.x, corner.y, width, height + 2 * padding.y};
  canvas().fill_box(box, px(4), palette::field);

  ImGuiStorage& storage = *ImGui::GetStateStorage();
  const ImGuiID in_use_key = ImGui::GetID(id.c_str());
  const bool in_use = storage.GetBool(in_use_key);
  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
  ImGui::PushStyleColor(ImGuiCol_Text, in_use ? packed(palette::text) : 0U);
  const bool changed =
      ImGui::InputTextMultiline("##lines", &words, {box.width, box.height}, shared_flags,
                                format_selection, look.markdown ? &formatting_ : nullptr);
  ImGui::PopStyleColor(2);
  storage.SetBool(in_use_key, ImGui::IsItemActive());

  const view::Rect inside = box.inset(padding.x, padding.y);
  DrawListCanvas surface = canvas();
  surface.push_clip(inside);
  if (words.empty() || !in_use) {
    shown.draw(*ImGui::GetWindowDrawList(), inside,
               words.empty() ? palette::soft.faded(0.6F) : palette::text);
  }
  surface.pop_clip();
  return changed;
}

void Ui::show_preview(view::Rect field, const std::string& words, const TextLook& look) {
  const float margin = px(8);
  const Styled read = as_read(look.preview.empty() ? words : look.preview, look);
  const bool is_cut =
      look.least_lines > 0 && width_of(words, fonts.body) > field.width - 2 * margin;
  if (read == Styled{words} && !is_cut) {
    return;
  }
  const Passage passage(read, fonts, fonts.body, field.width - 2 * margin);
  const float height = passage.height() + 2 * margin;
  const bool fits_below = field.bottom() + margin + height < ImGui::GetIO().DisplaySize.y;
  const float top = fits_below ? field.bottom() + px(4) : field.y - px(28) - height;
  const view::Rect box{field.x, top, field.width, height};
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  DrawListCanvas(list, fonts).fill_box(box, px(4), view::rgb(0xF8F1E5));
  passage.draw(list, box.inset(margin), view::rgb(0x2B2118));
  record("preview", "label", read.words, box);
}

// These are no ImGui buttons, since a click on one would take the keyboard and the selection from
// the field. They stand above it, clear of a caption's cross.
void Ui::show_formatting_buttons(view::Rect field, bool has_lines) {
  view::Rect row{field.x, field.y - px(24), field.width - px(26), px(22)};
  DrawListCanvas surface(*ImGui::GetForegroundDrawList(), fonts);
  for (const Formatting kind : {Formatting::List, Formatting::Italic, Formatting::Bold}) {
    if (kind == Formatting::List && !has_lines) {
      continue;
    }
    const std::string id = formatting_ids.of(kind);
    const std::string label = say(phrase(id));
    const view::Font font{fonts.small.em, kind == Formatting::Bold, kind == Formatting::Italic};
    const view::Rect box = row.cut_right(surface.measure(label, font) + px(14));
    row.cut_right(px(3));
    const bool is_hovered = box.contains({ImGui::GetMousePos().x, ImGui::GetMousePos().y});
    surface.fill_box(box, px(4), is_hovered ? palette::hover : palette::button);
    surface.centred_text(box.centre(), label, font, palette::text);
    record(id, "button", label, box);
  }
}

void Ui::take_formatting_request() {
  ImGuiIO& io = ImGui::GetIO();
  formatting_.reset();
  if (keys.tap == KeyTap::control('b')) {
    formatting_ = Formatting::Bold;
  } else if (keys.tap == KeyTap::control('i')) {
    formatting_ = Formatting::Italic;
  }
  if (!io.MouseClicked[0]) {
    return;
  }
  for (const Control& control : controls_) {
    const std::optional<Formatting> kind = formatting_ids.parse(control.id);
    if (kind && control.box.contains({io.MousePos.x, io.MousePos.y})) {
      formatting_ = kind;
      io.MouseClicked[0] = io.MouseDoubleClicked[0] = io.MouseDown[0] = false;
    }
  }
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
