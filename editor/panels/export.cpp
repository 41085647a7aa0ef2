#include <imgui.h>

#include "editor/core/exporter.hpp"
#include "editor/core/findings.hpp"
#include "editor/panels/panels.hpp"
#include "i18n/language.hpp"

namespace mangala::editor {
namespace {

/// A row of buttons, of which the chosen one is lit.
template <typename Value>
void choose_export_option(Ui& ui, const std::string& name, Value& value,
                          std::initializer_list<std::pair<const char*, Value>> options) {
  ui.caption(phrase("export." + name));
  for (const auto& [label, each] : options) {
    if (each != options.begin()->second) {
      ui.beside();
    }
    if (ui.button("export." + name + "." + label, {.lit = each == value})) {
      value = each;
    }
  }
}

void choose_export_language(Ui& ui, Language& chosen) {
  ui.caption(phrase("export.language"));
  for (const Language language : all_languages) {
    if (language != all_languages.front()) {
      ui.beside();
    }
    if (ui.button("export.language." + std::string(language_code(language)),
                  language_name(language), {.lit = language == chosen})) {
      chosen = language;
    }
  }
}

void choose_exported_lessons(Ui& ui, const Pack& pack, std::set<std::size_t>& chosen) {
  bool all = chosen.size() == pack.lessons.size();
  const bool all_changed = ui.checkbox("export.all", phrase("export.all"), all);
  const float height = ui.px(30) * static_cast<float>(pack.lessons.size());
  ImGui::Indent(ui.px(24));
  ImGui::BeginChild("lessons", {0, std::min(height, ImGui::GetIO().DisplaySize.y * 0.26F)});
  for (std::size_t index = 0; index < pack.lessons.size(); ++index) {
    bool ticked = all_changed ? all : chosen.contains(index);
    ui.checkbox("export.lesson." + std::to_string(ordinal(index)), title_of(*pack.lessons[index]),
                ticked);
    if (ticked) {
      chosen.insert(index);
    } else {
      chosen.erase(index);
    }
  }
  ImGui::EndChild();
  ImGui::Unindent(ui.px(24));
}

void draw_export_choices(Ui& ui, const Pack& pack, ExportChoices& choices) {
  using exports::Format;
  using exports::Ink;
  using exports::Paper;
  using exports::Parts;
  if (is_of_one_step(choices.kind)) {
    ui.paragraph("export.step", place_name(pack, choices.place, ui.language), palette::text,
                 &ui.fonts.bold);
    choose_export_option(ui, "format", choices.format,
                         {{"png", Format::Png}, {"svg", Format::Svg}});
    choose_export_option(ui, "ink", choices.ink, {{"colour", Ink::Colour}, {"black", Ink::Black}});
  } else if (pack.lessons.size() > 1) {
    choose_exported_lessons(ui, pack, choices.lessons);
  }
  if (choices.kind != ExportKind::Pack) {
    choose_export_language(ui, choices.language);
  }
  if (choices.kind == ExportKind::WebPage) {
    ui.checkbox("export.follow", phrase("export.follow"), choices.follows_device);
  }
  if ((choices.kind == ExportKind::WebPage || choices.kind == ExportKind::Pack) &&
      !pack.for_pupils) {
    bool is_teachers = choices.copy == exports::Copy::Teachers;
    ui.checkbox("export.teacher", phrase("export.teacher"), is_teachers);
    choices.copy = is_teachers ? exports::Copy::Teachers : exports::Copy::Pupils;
  }
  if (choices.kind == ExportKind::Worksheets) {
    choose_export_option(ui, "paper", choices.paper,
                         {{"a4", Paper::A4}, {"letter", Paper::Letter}});
    choose_export_option(
        ui, "parts", choices.parts,
        {{"both", Parts::SheetsAndKey}, {"sheets", Parts::Sheets}, {"key", Parts::Key}});
  }
}

void draw_export_errors(Context& context, const std::vector<Finding>& errors) {
  Ui& ui = context.ui;
  const Pack& pack = context.document().pack();
  ImGui::BeginChild("errors", {0, ImGui::GetIO().DisplaySize.y * 0.36F});
  for (std::size_t index = 0; index < errors.size(); ++index) {
    const std::string id = "export.error." + std::to_string(ordinal(index));
    const std::string place = ui.say(place_name(pack, errors[index].place, ui.language));
    if (ui.row(id, place, false)) {
      context.select(errors[index].place);
      context.view.exporter.reset();
    }
    Ui::write(last_item_box(), place, ui.fonts.bold, palette::text);
    ui.signed_paragraph(id + ".text", Sign::Error, in_plain_words(pack, errors[index]));
  }
  ImGui::EndChild();
}

void draw_export_headway(Context& context, Exporter& exporter) {
  Ui& ui = context.ui;
  const exports::Headway headway = exporter.headway();
  ui.paragraph("export.status", describe(headway));
  const auto total = static_cast<float>(std::max<std::size_t>(headway.total, 1));
  ui.progress_bar(static_cast<float>(headway.done) / total);
  context.animating = true;
  if (ui.button("export.stop")) {
    exporter.stop();
  }
}

}  // namespace

void draw_export(Context& context) {
  Ui& ui = context.ui;
  // A copy, since closing the dialog drops the view's own.
  const std::shared_ptr<Exporter> exporter = context.view.exporter;
  if (const std::optional<FileRequest> request = exporter->take_file_request()) {
    context.request([request](Workspace& workspace) { workspace.ask_for_file(*request); });
  }
  const std::string name = "export." + export_kind_names.of(exporter->choices.kind);
  ui.paragraph("dialog.title", phrase(name + ".title"), palette::text, &ui.fonts.title);
  if (exporter->running()) {
    draw_export_headway(context, *exporter);
    return;
  }

  const bool has_ended = !exporter->outcome().empty();
  if (has_ended) {
    ui.signed_paragraph("export.status", exporter->has_saved() ? Sign::Good : Sign::Error,
                        exporter->outcome());
    if (!exporter->errors().empty()) {
      draw_export_errors(context, exporter->errors());
    }
  } else {
    ui.paragraph("dialog.text", phrase(name + ".about"), palette::soft);
    draw_export_choices(ui, context.document().pack(), exporter->choices);
  }
  ui.gap(8);
  const bool can_start = !exporter->choices.lessons.empty();
  if (has_ended && ui.button("export.back")) {
    exporter->stop();
  }
  if (!has_ended && (ui.button("export.start", {.lit = can_start, .enabled = can_start}) ||
                     (can_start && was_tapped(ui, Key::Enter)))) {
    exporter->start(context.workspace.step_jobs());
  }
  ui.beside();
  if (ui.button("dialog.close", {.lit = has_ended}) || was_tapped(ui, Key::Escape) ||
      (has_ended && was_tapped(ui, Key::Enter))) {
    context.view.exporter.reset();
  }
}

}  // namespace mangala::editor
