#include "editor/panels/results.hpp"

#include <imgui.h>

#include "classroom/class_list.hpp"
#include "classroom/report_words.hpp"
#include "classroom/result_files.hpp"
#include "editor/core/dropped.hpp"
#include "editor/panels/clipboard.hpp"
#include "editor/panels/export.hpp"
#include "platform/files.hpp"

namespace mangala::editor {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_remarks_shown = 300;

void ask_for_results_file(Context& context, FileRequest request) {
  context.request([request = std::move(request)](Workspace& each) { each.ask_for_file(request); });
}

void open_class_list(Workspace& workspace, const std::shared_ptr<ResultsDesk>& desk,
                     const fs::path& file) {
  workspace.read_text(file, [desk, file](const Decoder& decoder) {
    desk->set_class_list(load_class_list(file, decoder));
  });
}

void ask_about_undecoded(Context& context) {
  const std::shared_ptr<ResultsDesk> desk = context.view.results.desk;
  if (context.workspace.question() != Question::None) {
    return;
  }
  if (std::optional<ResultsDesk::Undecoded> found = desk->take_undecoded()) {
    const auto add_again = [desk, path = found->path](const Decoder& decoder) {
      desk->add(path, decoder);
    };
    context.workspace.ask_for_encoding(found->path, {std::move(found->bytes), add_again});
    context.animating = true;
  }
}

void draw_adding_buttons(Context& context) {
  Ui& ui = context.ui;
  const std::shared_ptr<ResultsDesk> desk = context.view.results.desk;
  const auto add = [desk](const fs::path& path) {
    desk->add(path);
  };
  if (ui.button("results.add-folder", {.lit = desk->empty()})) {
    ask_for_results_file(
        context, {.use = FileUse::Folder, .title = phrase("results.folder-title"), .then = add});
  }
  ui.beside();
  if (ui.button("results.add-file")) {
    ask_for_results_file(context, {.title = phrase("results.file-title"), .then = add});
  }
  ui.beside();
  if (ui.button("results.paste")) {
    paste_chat(context);
  }
}

void draw_class_list_buttons(Context& context) {
  Ui& ui = context.ui;
  const std::shared_ptr<ResultsDesk> desk = context.view.results.desk;
  ui.beside();
  if (!desk->class_list().empty()) {
    const auto count = static_cast<int>(desk->class_list().size());
    if (ui.button("results.forget-list", phrase("results.forget-list").with("count", count))) {
      desk->set_class_list({});
    }
    return;
  }
  if (ui.button("results.open-list")) {
    ask_for_results_file(context,
                         {.title = phrase("results.list-title"),
                          .filter = phrase("results.list-filter"),
                          .extensions = {".csv", ".tsv", ".txt"},
                          .then = [&workspace = context.workspace, desk](const fs::path& file) {
                            open_class_list(workspace, desk, file);
                          }});
  }
  ui.beside();
  if (ui.button("results.paste-list")) {
    try {
      desk->set_class_list(read_class_list(clipboard()));
    } catch (const Error& error) {
      context.workspace.set_notice(message_of(error));
    }
  }
}

void ask_to_save_csv(Context& context, const Report& report) {
  const Language language = context.ui.language;
  const Separator separator = context.view.results.separator.value_or(usual_separator(language));
  const Message name = Message::joined({title_of(*report.pack), phrase("results.file-name")});
  const auto save = [&workspace = context.workspace,
                     bytes = report_csv(report, language, separator)](const fs::path& file) {
    write_file_atomically(file, bytes);
    workspace.set_notice(phrase("results.saved").with("file", file.string()));
  };
  ask_for_results_file(context, {.use = FileUse::Save,
                                 .title = phrase("results.csv-title"),
                                 .filter = phrase("results.csv-filter"),
                                 .extensions = {".csv"},
                                 .name = file_name_for(name.in(language), ".csv"),
                                 .then = save});
}

void draw_results_buttons(Context& context, ResultsDesk& desk) {
  Ui& ui = context.ui;
  ask_about_undecoded(context);
  draw_adding_buttons(context);
  draw_class_list_buttons(context);
  ui.beside();
  if (ui.button("results.clear", {.enabled = !desk.empty()})) {
    desk.clear();
  }
  ui.beside();
  if (ui.button("results.close")) {
    context.view.results.is_shown = false;
  }
}

void draw_pack_choice(Ui& ui, ResultsDesk& desk) {
  std::vector<Option> options;
  options.reserve(desk.packs().size());
  for (const Shared<Pack>& pack : desk.packs()) {
    options.push_back({pack->id, title_of(*pack)});
  }
  if (const auto chosen = ui.choice("results.pack", title_of(*desk.report().pack), options)) {
    desk.choose_pack(options[*chosen].name);
  }
}

void draw_lesson_choice(Ui& ui, ResultsDesk& desk) {
  std::vector<Option> options{{"/all", phrase("results.all-lessons")}};
  Message shown = options.front().label;
  for (const Shared<Lesson>& lesson : desk.report().pack->lessons) {
    options.push_back({lesson->id, title_of(*lesson)});
    shown = lesson->id == desk.lesson() ? options.back().label : shown;
  }
  if (const auto chosen = ui.choice("results.lesson", shown, options)) {
    desk.choose_lesson(*chosen == 0 ? std::nullopt : std::optional(options[*chosen].name));
  }
}

void draw_separator_choice(Context& context) {
  std::vector<Option> options;
  for (const Separator each : separator_names.values()) {
    const std::string name = separator_names.of(each);
    options.push_back({name, phrase("results.separator." + name)});
  }
  std::optional<Separator>& separator = context.view.results.separator;
  const Separator current = separator.value_or(usual_separator(context.ui.language));
  const Message shown = options[static_cast<std::size_t>(current)].label;
  if (const auto chosen = context.ui.choice("results.separator", shown, options)) {
    separator = static_cast<Separator>(*chosen);
  }
}

void draw_report_choices(Context& context, ResultsDesk& desk) {
  if (!ImGui::BeginTable("choices", 4, ImGuiTableFlags_SizingStretchSame)) {
    return;
  }
  ImGui::TableNextColumn();
  draw_pack_choice(context.ui, desk);
  ImGui::TableNextColumn();
  draw_lesson_choice(context.ui, desk);
  ImGui::TableNextColumn();
  draw_separator_choice(context);
  ImGui::TableNextColumn();
  if (context.ui.button("results.save", {.enabled = !desk.running(), .width = room_left()})) {
    ask_to_save_csv(context, desk.report());
  }
  ImGui::EndTable();
}

void draw_results_lead(Context& context, ResultsDesk& desk) {
  Ui& ui = context.ui;
  const Report& report = desk.report();
  if (desk.running()) {
    if (ui.button("results.stop", {.small = true})) {
      desk.stop();
    }
    ImGui::SameLine();
    ui.paragraph("results.progress", desk.progress(), palette::soft);
    ui.progress_bar(desk.part_done());
    context.animating = true;
  }
  if (desk.empty()) {
    ui.paragraph("results.title", phrase("results.title"), palette::text, &ui.fonts.title);
    ui.paragraph("results.about", phrase("results.about"), palette::soft);
    return;
  }
  ui.paragraph("results.first-time", describe_first_time(report), palette::good, &ui.fonts.title);
  ui.paragraph("results.turnout", describe_turnout(report));
  const Message missing =
      report.has_class_list ? describe_missing(report) : phrase("results.no-list");
  ui.paragraph("results.missing", missing,
               report.missing().empty() ? palette::soft : palette::warning);
  if (desk.lacks_a_pack()) {
    ui.signed_paragraph("results.lacks-pack", Sign::Warning, phrase("results.lacks-pack"));
  }
  if (!desk.packs().empty()) {
    draw_report_choices(context, desk);
  }
}

void draw_results_remarks(Ui& ui, const std::vector<Remark>& remarks) {
  const auto count = static_cast<std::int64_t>(remarks.size());
  ui.heading(phrase("results.remarks").with("count", count));
  for (std::size_t index = 0; index < std::min(remarks.size(), most_remarks_shown); ++index) {
    ui.paragraph("results.remark." + std::to_string(ordinal(index)), remarks[index].sentence(),
                 remarks[index].kind == RemarkKind::Duplicate ? palette::soft : palette::warning,
                 &ui.fonts.small);
  }
  if (remarks.size() > most_remarks_shown) {
    const auto more = static_cast<std::int64_t>(remarks.size() - most_remarks_shown);
    ui.paragraph("results.more", phrase("results.more").with("count", more), palette::soft);
  }
}

void update_results(Context& context) {
  Workspace& workspace = context.workspace;
  ResultsView& results = context.view.results;
  std::vector<fs::path> other_packs = workspace.settings().recent;
  for (const Starter& starter : context.view.shipped) {
    other_packs.push_back(starter.file);
  }
  const Document* const document = workspace.document();
  results.desk->update(workspace.step_jobs(),
                       document == nullptr ? std::nullopt : std::optional(document->snapshot()),
                       other_packs);
  const int made = results.desk->reports_made();
  if (std::exchange(results.report_seen, made) != made) {
    const std::vector<std::size_t>& hardest = results.desk->report().hardest;
    results.question = hardest.empty() ? 0 : hardest.front();
  }
}

}  // namespace

void draw_results(Context& context, view::Rect area) {
  update_results(context);
  Ui& ui = context.ui;
  ResultsDesk& desk = *context.view.results.desk;
  const Report& report = desk.report();
  if (!report.questions.empty()) {
    const Panel panel("results-mistakes", area.cut_right(std::round(area.width * 0.32F)));
    draw_results_mistakes(context, report);
    area.cut_right(ui.px(6));
  }
  if (!report.remarks.empty()) {
    const float wanted = ui.px(50 + 24 * static_cast<float>(report.remarks.size()));
    const float most = area.height * (report.questions.empty() ? 0.55F : 0.2F);
    const Panel panel("results-remarks", area.cut_bottom(std::min(wanted, most)));
    draw_results_remarks(ui, report.remarks);
    area.cut_bottom(ui.px(6));
  }
  const Panel panel("results", area);
  draw_results_buttons(context, desk);
  ui.gap(2);
  draw_results_lead(context, desk);
  if (!report.questions.empty()) {
    draw_results_grid(context, report);
  }
}

void take_dropped(Workspace& workspace, View& view, const std::vector<fs::path>& paths) {
  for (const fs::path& path : paths) {
    const Dropped kind = kind_of_dropped(path);
    if (kind == Dropped::Pack && paths.size() == 1) {
      workspace.open(path);
      return;
    }
    if (kind == Dropped::ClassList && view.exporter && view.exporter->shows_preview()) {
      open_paper_list(workspace, view.exporter, path);
      return;
    }
    view.results.is_shown = true;
    view.step.cursor.reset();
    if (kind != Dropped::ClassList) {
      view.results.desk->add(path);
    } else {
      open_class_list(workspace, view.results.desk, path);
    }
  }
}

}  // namespace mangala::editor
