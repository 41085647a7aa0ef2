#include <imgui.h>
#include <imgui_internal.h>

#include "base/version.hpp"
#include "editor/core/exporter.hpp"
#include "editor/panels/panels.hpp"

namespace mangala::editor {
namespace {

/// Returns whether the file can be read as chosen.
bool draw_encoding_choice(Ui& ui, EncodingChoice& choice) {
  std::vector<Option> options;
  options.reserve(offered_encodings.size());
  for (const std::string name : offered_encodings) {
    options.push_back({name, phrase("encoding." + name)});
  }
  if (const auto chosen =
          ui.choice("dialog.encoding", phrase("encoding." + choice.encoding()), options)) {
    choice.choose(options[*chosen].name);
  }
  ui.heading(phrase("encoding.preview"));
  ui.paragraph("dialog.preview", choice.preview(),
               choice.fits() ? palette::text : color_of(Sign::Error));
  ui.gap(6);
  return choice.fits();
}

void draw_question(Context& context, const std::string& name) {
  Ui& ui = context.ui;
  const Prompt prompt = context.workspace.prompt();
  const Message& detail = context.workspace.question_detail();
  ui.paragraph("dialog.title", phrase("ask." + name + ".title"), palette::text, &ui.fonts.title);
  ui.paragraph("dialog.text", phrase("ask." + name).with("detail", detail));
  ui.gap(6);
  // Enter never agrees to overwrite a file.
  const bool loses_contents = prompt == Prompt::OverwriteChanged || prompt == Prompt::DropComments;
  const bool is_safe = !loses_contents && prompt != Prompt::ReplaceFile;
  const bool can_agree =
      prompt != Prompt::Encoding || draw_encoding_choice(ui, context.workspace.encoding_choice());
  if (ui.button("dialog.agree", phrase("ask." + name + ".agree"),
                {.lit = is_safe && can_agree, .enabled = can_agree}) ||
      (is_safe && can_agree && was_tapped(ui, Key::Enter))) {
    context.request(&Workspace::agree);
  }
  if (prompt == Prompt::SaveChanges) {
    ui.beside();
    if (ui.button("dialog.discard")) {
      context.request(&Workspace::discard_changes);
    }
  }
  if (prompt == Prompt::NewPackOrEdition) {
    ui.beside();
    if (ui.button("dialog.new-edition")) {
      context.request(&Workspace::save_as_new_edition);
    }
  }
  if (loses_contents) {
    ui.beside();
    if (ui.button("dialog.save-as", phrase("file.save-as"))) {
      context.request(&Workspace::save_elsewhere);
    }
  }
  if (prompt != Prompt::Failure) {
    ui.beside();
    if (ui.button("dialog.cancel")) {
      context.request(&Workspace::cancel);
    }
  }
}

void draw_file_question(Context& context) {
  if (!context.workspace.system_dialog_is_open()) {
    draw_file_browser(context);
    return;
  }
  Ui& ui = context.ui;
  ui.paragraph("dialog.text", phrase("files.waiting"));
  if (ui.button("files.use-own")) {
    context.request(&Workspace::use_own_dialog);
  }
  ui.beside();
  if (ui.button("dialog.cancel")) {
    context.request(&Workspace::cancel);
  }
}

void draw_help(Context& context) {
  Ui& ui = context.ui;
  const Message version = Message::literal(std::string(product_version()));
  ui.paragraph("dialog.title", Message::joined({phrase("name"), version}), palette::text,
               &ui.fonts.title);
  for (const std::string topic :
       {"class", "library", "steps", "board", "engine", "words", "keys", "safety"}) {
    ui.heading(phrase("guide." + topic + ".title"));
    ui.paragraph("guide." + topic, phrase("guide." + topic));
  }
  ui.gap(4);
  if (ui.button("dialog.close", {.lit = true}) || was_tapped(ui, Key::Enter) ||
      was_tapped(ui, Key::Escape)) {
    context.view.shows_help = false;
  }
}

float dialog_width(const Context& context) {
  const View& view = context.view;
  if (context.workspace.prompt() == Prompt::None && view.dialog) {
    return view.dialog->width;
  }
  if (context.workspace.prompt() == Prompt::None && view.exporter &&
      view.exporter->shows_preview()) {
    return 1060;
  }
  return view.shows_help ? 680 : 540;
}

void draw_own_dialog(Context& context) {
  std::optional<OwnDialog>& shown = context.view.dialog;
  // It may put another in its place.
  OwnDialog dialog = *std::exchange(shown, std::nullopt);
  if (dialog.draw(context) && !shown && !was_tapped(context.ui, Key::Escape)) {
    shown = std::move(dialog);
  }
}

void draw_contents(Context& context) {
  switch (context.workspace.prompt()) {
    case Prompt::None:
      if (context.view.dialog) {
        return draw_own_dialog(context);
      }
      return context.view.exporter ? draw_export(context) : draw_help(context);
    case Prompt::SaveChanges:
      return draw_question(context, "save");
    case Prompt::OverwriteChanged:
      return draw_question(context, "overwrite");
    case Prompt::DropComments:
      return draw_question(context, "comments");
    case Prompt::ReplaceFile:
      return draw_question(context, "replace");
    case Prompt::NewPackOrEdition:
      return draw_question(context, "identity");
    case Prompt::SaveFailed:
      return draw_question(context, "save-failed");
    case Prompt::Failure:
      return draw_question(context, "failure");
    case Prompt::Encoding:
      return draw_question(context, "encoding");
    case Prompt::FileToOpen:
    case Prompt::FileToSave:
      return draw_file_question(context);
  }
}

}  // namespace

bool was_tapped(const Ui& ui, Key key) {
  return ui.keys.tap && ui.keys.tap->key == key;
}

bool needs_dialog(const Context& context) {
  return context.workspace.prompt() != Prompt::None || context.view.shows_help ||
         context.view.exporter || context.view.dialog;
}

void draw_dialog(Context& context) {
  const Ui& ui = context.ui;
  const Prompt prompt = context.workspace.prompt();
  const bool is_wanted = needs_dialog(context);
  if (prompt != Prompt::FileToOpen && prompt != Prompt::FileToSave) {
    context.view.browser.reset();
  }
  if (is_wanted && !ImGui::IsPopupOpen("dialog")) {
    ImGui::ClearActiveID();
    ImGui::OpenPopup("dialog");
  }
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float width = std::min(ui.px(dialog_width(context)), screen.x - 16);
  ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y - 16});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(20), ui.px(18)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, ui.px(8));
  const bool is_open = ImGui::BeginPopupModal(
      "dialog", nullptr,
      ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleVar(2);
  // Fading the backdrop in and out would need frames that a sleeping window does not draw.
  ImGui::GetCurrentContext()->DimBgRatio = is_wanted ? 1 : 0;
  if (!is_open) {
    return;
  }
  if (is_wanted) {
    draw_contents(context);
  } else {
    ImGui::CloseCurrentPopup();
  }
  if (prompt != Prompt::None && was_tapped(ui, Key::Escape)) {
    context.request(&Workspace::cancel);
  }
  ImGui::EndPopup();
}

}  // namespace mangala::editor
