#include "editor/panels/export.hpp"

#include <imgui.h>

#include "editor/core/findings.hpp"
#include "editor/panels/choosing.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "editor/panels/panels.hpp"
#include "i18n/language.hpp"

namespace mangala::editor {
namespace {

void close_export(View& view) {
  const std::shared_ptr<Exporter> closed = std::exchange(view.exporter, nullptr);
  if (closed && closed->choices.kind == ExportKind::Worksheets) {
    view.paper_choices = std::make_shared<PaperChoices>(closed->paper_choices());
  }
}

void note_handout(const Workspace& workspace, View& view, const Handout& handout) {
  view.gradebook->desk.change([folder = workspace.services().folder, handout](Gradebook& book) {
    record_handout(book, folder, handout);
  });
}

void follow_exporter(Context& context, Exporter& exporter) {
  ExportChoices& choices = exporter.choices;
  try {
    if (exporter.classes && exporter.classes->update() && !choices.given_to &&
        choices.kind != ExportKind::Worksheets) {
      choices.given_to = exporter.classes->likeliest();
    }
  } catch (const Error&) {
    // The export needs no gradebook, which says what is wrong with it once it is wanted.
    choices.given_to.reset();
  }
  if (std::optional<FileRequest> request = exporter.take_file_request()) {
    if (!is_of_one_step(choices.kind)) {
      request->then = [save = request->then, &workspace = context.workspace, &view = context.view,
                       handout = exporter.handout()](const std::filesystem::path& file) {
        save(file);
        note_handout(workspace, view, handout);
      };
    }
    context.request([asked = *request](Workspace& workspace) { workspace.ask_for_file(asked); });
  }
  if (exporter.hand_to(context.workspace.printer())) {
    note_handout(context.workspace, context.view, exporter.handout());
  }
}

void choose_class_for_homework(Ui& ui, Exporter& exporter) {
  if (!exporter.classes->classes().empty() && exporter.choices.copy == exports::Copy::Pupils) {
    ui.caption(phrase("homework.class"));
    pick_class(ui, "export.for", *exporter.classes, phrase("homework.no-class"),
               exporter.choices.given_to);
  }
}

void draw_export_choices(Context& context, Exporter& exporter) {
  Ui& ui = context.ui;
  const Pack& pack = *exporter.pack();
  ExportChoices& choices = exporter.choices;
  using exports::Format;
  using exports::Ink;
  if (is_of_one_step(choices.kind)) {
    ui.paragraph("export.step", place_name(pack, choices.place, ui.language), palette::text,
                 &ui.fonts.bold);
    choose_export_option(ui, "format", choices.format,
                         {{"png", Format::Png}, {"svg", Format::Svg}});
    choose_export_option(ui, "ink", choices.ink, {{"colour", Ink::Colour}, {"black", Ink::Black}});
  } else {
    choose_exported_pack(context, exporter);
    if (pack.lessons.size() > 1) {
      choose_exported_lessons(ui, pack, choices.lessons);
    }
    choose_class_for_homework(ui, exporter);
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

Message describe_next_steps(const Exporter& exporter) {
  const ExportChoices& choices = exporter.choices;
  if (!exporter.has_saved() || !exporter.classes || choices.copy == exports::Copy::Teachers) {
    return {};
  }
  const bool is_paper = choices.kind == ExportKind::Worksheets;
  const ClassEntry* const to = exporter.classes->find(exporter.handout().to);
  return Message::joined(
      {is_paper ? Message() : phrase("homework.send"),
       to == nullptr
           ? Message()
           : phrase(is_paper ? "homework.on-paper" : "homework.set").with("name", to->name)});
}

void draw_export_outcome(Context& context, Exporter& exporter) {
  Ui& ui = context.ui;
  ui.signed_paragraph("export.status", exporter.has_saved() ? Sign::Good : Sign::Error,
                      exporter.outcome());
  if (!exporter.errors().empty()) {
    draw_export_errors(context, exporter.pack(), exporter.errors(),
                       ImGui::GetIO().DisplaySize.y * 0.36F);
  }
  if (const Message next = describe_next_steps(exporter); !next.empty()) {
    ui.paragraph("export.next", next, palette::text, &ui.fonts.bold);
  }
  ui.gap(8);
  if (ui.button("export.back")) {
    exporter.stop();
  }
  ui.beside();
  if (ui.button("dialog.close", {.lit = true}) || was_tapped(ui, Key::Escape) ||
      was_tapped(ui, Key::Enter)) {
    close_export(context.view);
  }
}

/// One line at the end of the buttons' row, since the preview takes all other room.
void draw_paper_status(Context& context, const Exporter& exporter) {
  Ui& ui = context.ui;
  const Message& failure = context.workspace.printer().failure();
  ImGui::SameLine(0, ui.px(16));
  ImGui::BeginGroup();
  if (exporter.running() || exporter.preview.running()) {
    const exports::Headway headway = exporter.headway();
    ui.signed_paragraph(
        "export.status", Sign::Waiting,
        headway.done < headway.total ? describe(headway) : phrase("export.working"));
  } else if (exporter.has_printed()) {
    ui.signed_paragraph("export.status", failure.empty() ? Sign::Good : Sign::Error,
                        failure.empty() ? phrase("export.printed") : failure, &ui.fonts.small);
  } else if (exporter.has_pages()) {
    const exports::PagePreview::Shown& shown = *exporter.preview.shown();
    const auto count = std::ssize(shown.draft.worksheets->notices);
    const Message warning = count > 0 ? phrase("export.notices").with("count", count) : Message();
    ui.paragraph("export.status", Message::joined({shown.booklet().summary, warning}),
                 count > 0 ? palette::warning : palette::soft, &ui.fonts.small);
  }
  ImGui::EndGroup();
}

void draw_print_button(Context& context, Exporter& exporter, bool can_start) {
  constexpr double slowest_double_click = 1.5;
  // Until the preview has caught up, the label may name the sheets while only a key is chosen.
  const bool can_print = can_start && exporter.has_pages() && !exporter.preview.running();
  const bool is_key = exporter.preview.wanted.is_of_key;
  const bool has_just_printed =
      exporter.has_printed() && context.now - exporter.print_pressed_at < slowest_double_click;
  if (context.ui.button("export.print", phrase(is_key ? "export.print.key" : "export.print.sheets"),
                        {.enabled = can_print}) &&
      !has_just_printed) {
    exporter.print_pressed_at = context.now;
    exporter.start_printing(context.workspace.step_jobs());
  }
}

void draw_export_buttons(Context& context, Exporter& exporter, bool was_typing) {
  Ui& ui = context.ui;
  const bool can_start = !exporter.choices.lessons.empty() && !exporter.running() &&
                         !(exporter.classes && exporter.classes->is_reading());
  if (ui.button("export.start", {.lit = can_start, .enabled = can_start}) ||
      (can_start && !was_typing && was_tapped(ui, Key::Enter))) {
    exporter.start(context.workspace.step_jobs());
  }
  if (exporter.choices.kind == ExportKind::Worksheets) {
    ui.beside();
    draw_print_button(context, exporter, can_start);
  }
  ui.beside();
  if (exporter.running()) {
    if (ui.button("export.stop") || was_tapped(ui, Key::Escape)) {
      exporter.stop();
    }
  } else if (ui.button("dialog.close") || (!was_typing && was_tapped(ui, Key::Escape))) {
    close_export(context.view);
  }
}

}  // namespace

void open_export(Context& context, ExportKind kind) {
  View& view = context.view;
  const Language language = context.ui.language;
  context.ui.ignore_second_click();
  if (is_of_one_step(kind)) {
    const Document& document = context.document();
    view.exporter =
        std::make_shared<Exporter>(kind, document.snapshot(), language, document.place());
    return;
  }
  view.exporter = std::make_shared<Exporter>(kind, likeliest_pack(context), language);
  view.exporter->classes = std::make_shared<ClassPicker>(context.workspace);
  if (kind != ExportKind::Worksheets) {
    view.exporter->choices.given_to = class_in_view(view);
  } else if (view.paper_choices) {
    view.exporter->resume(*view.paper_choices);
  }
}

void choose_exported_pack(Context& context, const Exporter& exporter) {
  pick_pack(context, "export.from", title_of(*exporter.pack()),
            [&current = context.view.exporter](const Shared<Pack>& pack) {
              if (const std::shared_ptr<Exporter> before = current) {
                const ExportChoices& choices = before->choices;
                current = std::make_shared<Exporter>(choices.kind, pack, choices.language);
                current->resume({choices});
                current->classes = before->classes;
              }
            });
}

void draw_export_errors(Context& context, const Shared<Pack>& pack,
                        const std::vector<Finding>& errors, float height) {
  Ui& ui = context.ui;
  View& view = context.view;
  const Document* const document = context.workspace.document();
  ImGui::BeginChild("errors", {0, height});
  for (std::size_t index = 0; index < errors.size(); ++index) {
    const std::string id = "export.error." + std::to_string(ordinal(index));
    const std::string place = ui.say(place_name(*pack, errors[index].place, ui.language));
    if (ui.row(id, place, false) && document != nullptr && document->snapshot().is(pack)) {
      context.select(errors[index].place);
      close_export(view);
      view.shows_gradebook = view.shows_live = view.shows_tournaments = false;
    }
    Ui::write(last_item_box(), place, ui.fonts.bold, palette::text);
    ui.signed_paragraph(id + ".text", Sign::Error, in_plain_words(*pack, errors[index]));
  }
  ImGui::EndChild();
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
    const Lesson& lesson = *pack.lessons[index];
    const Message kind = lesson.mode == Mode::Test ? phrase("mode.test") : Message();
    ui.checkbox("export.lesson." + std::to_string(ordinal(index)),
                Message::joined({title_of(lesson), kind}, " · "), ticked);
    if (ticked) {
      chosen.insert(index);
    } else {
      chosen.erase(index);
    }
  }
  ImGui::EndChild();
  ImGui::Unindent(ui.px(24));
}

void draw_export(Context& context) {
  Ui& ui = context.ui;
  // A copy, since closing the dialog drops the view's own.
  const std::shared_ptr<Exporter> exporter = context.view.exporter;
  follow_exporter(context, *exporter);
  const std::string name = "export." + export_kind_names.of(exporter->choices.kind);
  ui.paragraph("dialog.title", phrase(name + ".title"), palette::text, &ui.fonts.title);
  const bool was_typing = ImGui::GetIO().WantTextInput;
  if (exporter->shows_preview()) {
    draw_worksheet_form(context, exporter);
    draw_export_buttons(context, *exporter, was_typing);
    draw_paper_status(context, *exporter);
    context.animating = context.animating || exporter->running();
  } else if (exporter->running()) {
    draw_export_headway(context, *exporter);
  } else if (!exporter->outcome().empty()) {
    draw_export_outcome(context, *exporter);
  } else {
    ui.paragraph("dialog.text", phrase(name + ".about"), palette::soft);
    draw_export_choices(context, *exporter);
    ui.gap(8);
    draw_export_buttons(context, *exporter, was_typing);
  }
}

}  // namespace mangala::editor
