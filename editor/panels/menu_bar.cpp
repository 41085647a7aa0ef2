#include "editor/core/exporter.hpp"
#include "editor/panels/actions.hpp"
#include "editor/panels/export.hpp"
#include "editor/panels/live/shell.hpp"
#include "editor/panels/panels.hpp"
#include "i18n/language.hpp"

namespace mangala::editor {
namespace {

void group(Context& context, std::initializer_list<Action> actions) {
  for (const Action action : actions) {
    action_item(context, action);
  }
}

void starter_menu(Context& context, const std::string& id, const std::vector<Starter>& starters) {
  if (!context.ui.menu(id, !starters.empty())) {
    return;
  }
  for (const Starter& starter : starters) {
    if (context.ui.menu_item(id + "." + starter.file.stem().string(), starter.title)) {
      context.request([file = starter.file](Workspace& each) { each.start_from_copy(file); });
    }
  }
  ImGui::EndMenu();
}

void recent_menu(Context& context) {
  const std::vector<std::filesystem::path>& recent = context.workspace.settings().recent;
  if (!context.ui.menu("file.recent", !recent.empty())) {
    return;
  }
  for (std::size_t index = 0; index < recent.size(); ++index) {
    const std::filesystem::path& file = recent[index];
    if (context.ui.menu_item("file.recent." + std::to_string(ordinal(index)),
                             Message::literal(file.filename().string()))) {
      context.request([file](Workspace& workspace) { workspace.open(file); });
    }
    context.ui.tooltip(Message::literal(file.string()));
  }
  ImGui::EndMenu();
}

void file_menu(Context& context) {
  group(context, {Action::New, Action::Open});
  ImGui::Indent(context.ui.px(20));
  recent_menu(context);
  starter_menu(context, "file.template", context.view.templates);
  starter_menu(context, "file.shipped", context.view.shipped);
  ImGui::Unindent(context.ui.px(20));
  ImGui::Separator();
  group(context, {Action::Save, Action::SaveAs});
  ImGui::Separator();
  group(context, {Action::Close, Action::Quit});
}

void edit_menu(Context& context) {
  group(context, {Action::Undo, Action::Redo});
  ImGui::Separator();
  group(context, {Action::Cut, Action::Copy, Action::Paste, Action::Duplicate, Action::Delete});
  ImGui::Separator();
  group(context, {Action::SelectAll, Action::MoveUp, Action::MoveDown});
}

void pack_menu(Context& context) {
  group(context,
        {Action::AddStep, Action::AddLesson, Action::Library, Action::TypeBoard, Action::Compose});
  ImGui::Separator();
  group(context, {Action::Try, Action::OpenInPlayer});
}

void class_menu(Context& context) {
  group(context, {Action::StartClass, Action::GiveHomework, Action::PrintSheets});
  ImGui::Separator();
  group(context, {Action::Gradebook, Action::Tournaments});
}

void export_menu(Context& context) {
  const Document* const document = context.workspace.document();
  for (const ExportKind kind : export_kind_names.values()) {
    const bool enabled = document != nullptr && !document->pack().lessons.empty() &&
                         (!is_of_one_step(kind) || document->step() != nullptr);
    if (context.ui.menu_item("export." + export_kind_names.of(kind), {.enabled = enabled})) {
      open_export(context, kind);
    }
  }
}

void setting_item(Context& context, const char* id, bool Settings::*setting) {
  if (context.ui.menu_item(id, {.lit = context.workspace.settings().*setting})) {
    context.request([setting](Workspace& workspace) { workspace.toggle(setting); });
  }
}

void view_menu(Context& context) {
  for (const Language language : all_languages) {
    if (context.ui.menu_item("language." + std::string(language_code(language)),
                             language_name(language), {},
                             {.lit = language == context.ui.language})) {
      context.request([language](Workspace& workspace) { workspace.set_language(language); });
    }
  }
  ImGui::Separator();
  setting_item(context, "view.every-language", &Settings::every_language);
  setting_item(context, "view.ids", &Settings::shows_ids);
  ImGui::Separator();
  group(context, {Action::LargerText, Action::SmallerText, Action::NormalText});
}

void help_menu(Context& context) {
  group(context, {Action::Help});
}

void draw_status(Context& context) {
  const Document* const document = context.workspace.document();
  if (document == nullptr) {
    return;
  }
  Ui& ui = context.ui;
  const float right = ImGui::GetIO().DisplaySize.x - ui.px(14);
  Message state = context.workspace.file_name();
  if (!context.workspace.file().empty()) {
    const Message saving = phrase(document->modified() ? "status.modified" : "status.saved");
    state = Message::joined({state, saving}, " · ");
    // Cut short, the Turkish words for saved and not saved are the same.
    if (Ui::width_of(ui.say(state), ui.fonts.body) > right - ImGui::GetCursorScreenPos().x) {
      state = saving;
    }
  } else if (document->modified()) {
    state = phrase("status.never-saved");
  }
  const std::string words = ui.say(state);
  const float left =
      std::max(ImGui::GetCursorScreenPos().x, right - Ui::width_of(words, ui.fonts.body));
  const view::Rect box{left, 0, right - left, ImGui::GetFrameHeight()};
  Ui::write(box, words, ui.fonts.body, palette::soft);
  ui.record("status", "label", words, box);
}

}  // namespace

void draw_menu_bar(Context& context) {
  using MenuContents = void (*)(Context&);
  static constexpr std::pair<const char*, MenuContents> menus[] = {
      {"menu.file", file_menu},     {"menu.edit", edit_menu},   {"menu.pack", pack_menu},
      {"menu.export", export_menu}, {"menu.teach", class_menu}, {"menu.view", view_menu},
      {"menu.help", help_menu}};
  if (!ImGui::BeginMenuBar()) {
    return;
  }
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {context.ui.px(18), context.ui.px(6)});
  for (const auto& [id, contents] : menus) {
    if (context.ui.menu(id)) {
      contents(context);
      ImGui::EndMenu();
    }
  }
  ImGui::PopStyleVar();
  if (!is_class_running(context.view) &&
      context.ui.button("menu.class", phrase("live.start"),
                        {.small = true, .height = ImGui::GetFrameHeight()})) {
    perform(context, Action::StartClass);
  }
  draw_status(context);
  ImGui::EndMenuBar();
}

}  // namespace mangala::editor
