#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/mapped.hpp"
#include "editor/panels/choosing.hpp"
#include "editor/panels/clipboard.hpp"
#include "editor/panels/export.hpp"
#include "editor/panels/gradebook/book_view.hpp"
#include "editor/panels/list_preview.hpp"
#include "editor/panels/panels.hpp"

namespace mangala::editor {
namespace {

using exports::PagePreview;

void take_names_from_gradebook(View& view, const std::shared_ptr<Exporter>& exporter,
                               ClassKey key) {
  view.gradebook->desk.run({}, [exporter, key](Gradebook& book, const TermOptions&) -> Afterwards {
    return [exporter, record = book.load(key)] {
      ExportChoices& choices = exporter->choices;
      choices.given_to = record.key;
      choices.sheets.class_name = record.name;
      choices.sheets.pupils = mapped(record.pupils, [](const auto& each) { return each.pupil; });
    };
  });
}

void choose_paper_list(Context& context, const std::shared_ptr<Exporter>& exporter) {
  Ui& ui = context.ui;
  exports::WorksheetOptions& sheets = exporter->choices.sheets;
  ui.caption(phrase("export.list"));
  if (!sheets.pupils.empty()) {
    const Message forget = phrase("results.forget-list").with("count", std::ssize(sheets.pupils));
    ui.text("export.class", sheets.class_name,
            {.placeholder = phrase("export.class"), .width = ui.px(130)});
    ImGui::SameLine();
    if (ui.button("export.forget-list", forget)) {
      sheets.pupils.clear();
      sheets.class_name.clear();
      exporter->choices.given_to.reset();
    }
    return;
  }
  if (std::optional<ClassKey> key;
      !exporter->classes->classes().empty() &&
      pick_class(ui, "export.for", *exporter->classes, phrase("homework.no-names"), key) && key) {
    take_names_from_gradebook(context.view, exporter, *key);
  }
  if (ui.button("export.open-list", phrase("results.open-list"))) {
    ask_for_list(context, paper_list_request(exporter));
  }
  ui.beside();
  if (ui.button("export.paste-list", phrase("results.paste-list"))) {
    preview_list(context.workspace, context.view, paper_list_request(exporter, {}, clipboard()));
  }
}

void choose_worksheets(Context& context, const std::shared_ptr<Exporter>& exporter) {
  using exports::Paper;
  using exports::Parts;
  Ui& ui = context.ui;
  const Pack& pack = *exporter->pack();
  ExportChoices& choices = exporter->choices;
  ui.paragraph("dialog.text", phrase("export.worksheets.about"), palette::soft, &ui.fonts.small);
  choose_exported_pack(context, *exporter);
  if (pack.lessons.size() > 1) {
    choose_exported_lessons(ui, pack, choices.lessons);
  }
  if (exporter->has_a_test()) {
    choose_export_option<std::size_t>(ui, "versions", choices.versions,
                                      {{"1", 1}, {"2", 2}, {"3", 3}, {"4", 4}});
  }
  choose_paper_list(context, exporter);
  if (!choices.sheets.pupils.empty() || exporter->paper_order().versions > 1) {
    ui.checkbox("export.two-sided", phrase("export.two-sided"), choices.sheets.two_sided);
    ui.tooltip(phrase("export.two-sided.help"));
  }
  if (ImGui::BeginTable("language and paper", 2)) {
    ImGui::TableNextColumn();
    choose_export_language(ui, choices.language);
    ImGui::TableNextColumn();
    choose_export_option(ui, "paper", choices.sheets.paper,
                         {{"a4", Paper::A4}, {"letter", Paper::Letter}});
    ImGui::EndTable();
  }
  choose_export_option(
      ui, "parts", choices.sheets.parts,
      {{"both", Parts::SheetsAndKey}, {"sheets", Parts::Sheets}, {"key", Parts::Key}});
}

void draw_paper_notices(Ui& ui, const PagePreview::Shown& shown) {
  ui.gap(4);
  const std::vector<Message>& notices = shown.draft.worksheets->notices;
  for (std::size_t index = 0; index < notices.size(); ++index) {
    ui.signed_paragraph("export.notice." + std::to_string(ordinal(index)), Sign::Warning,
                        notices[index], &ui.fonts.small);
  }
}

void draw_preview_bar(Ui& ui, PagePreview& preview, bool& is_enlarged) {
  const PagePreview::Shown& shown = *preview.shown();
  PagePreview::Leaf& leaf = preview.wanted;
  const exports::Worksheets& made = *shown.draft.worksheets;
  for (const bool key : {false, true}) {
    if (ui.button(key ? "export.preview.key" : "export.preview.sheets",
                  {.lit = leaf.is_of_key == key,
                   .enabled = (key ? made.key : made.sheets).has_value()})) {
      leaf = {key, 0, leaf.height};
    }
    ImGui::SameLine();
  }
  const std::size_t count = shown.draft.booklet(leaf.is_of_key).pages.size();
  const auto turns = [&](const std::string& id, Key key, bool can) {
    return ui.button(id, {.enabled = can, .width = ui.px(36)}) || (can && was_tapped(ui, key));
  };
  if (turns("export.preview.previous", Key::PageUp, leaf.page > 0)) {
    --leaf.page;
  }
  ImGui::SameLine();
  const std::string place = std::to_string(ordinal(leaf.page)) + " / " + std::to_string(count);
  ImGui::Dummy({ui.px(78), ImGui::GetFrameHeight()});
  const view::Rect box = last_item_box();
  Ui::write(box.no_wider_than(Ui::width_of(place, ui.fonts.body)), place, ui.fonts.body,
            palette::text);
  ui.record("export.preview.place", "label", place, box);
  ImGui::SameLine();
  if (turns("export.preview.next", Key::PageDown, leaf.page + 1 < count)) {
    ++leaf.page;
  }
  ui.beside();
  if (ui.button("export.preview.enlarge", {.lit = is_enlarged})) {
    is_enlarged = !is_enlarged;
  }
}

void draw_preview_page(Ui& ui, PagePreview& preview, bool is_enlarged) {
  ImGui::BeginChild("page");
  const ImVec2 room = ImGui::GetWindowSize();
  const PagePreview::Shown& shown = *preview.shown();
  const exports::Extent paper = shown.booklet().extent;
  const float widest = std::max(room.x - ImGui::GetStyle().ScrollbarSize - 2, 32.F);
  const float tallest = widest * paper.height / paper.width;
  const float height = std::floor(is_enlarged ? tallest : std::clamp(room.y, 32.F, tallest));
  // Cairo puts letters on whole pixels, so small print is even only when it is scaled down.
  preview.wanted.height = static_cast<int>(std::max(height, std::min(2 * height, 1800.F)));
  ImGui::Dummy({widest, height});
  view::Rect box = last_item_box().no_wider_than(std::floor(height * paper.width / paper.height));
  box.x = std::floor(box.x);
  ui.canvas().image(box, shown.picture);
  if (preview.running()) {
    ui.canvas().fill_box(box, 0, palette::panel.faded(0.3F));
  }
  ui.record("export.preview.page", "picture", shown.picture.fingerprint(), box);
  ImGui::EndChild();
}

void draw_preview(Context& context, Exporter& exporter) {
  Ui& ui = context.ui;
  PagePreview& preview = exporter.preview;
  if (exporter.choices.lessons.empty()) {
    ui.paragraph("export.preview.status", phrase("export.preview.no-lesson"), palette::soft);
  } else if (!preview.failure().empty()) {
    ui.signed_paragraph("export.preview.status", Sign::Error, preview.failure());
    draw_export_errors(context, exporter.pack(),
                       mapped(preview.errors(), [&](const Problem& error) {
                         return finding_of(*exporter.pack(), error);
                       }));
  } else if (preview.shown()) {
    draw_preview_bar(ui, preview, exporter.is_preview_enlarged);
    draw_preview_page(ui, preview, exporter.is_preview_enlarged);
  }
}

}  // namespace

ListRequest paper_list_request(const std::shared_ptr<Exporter>& exporter,
                               const std::filesystem::path& file, std::string pasted) {
  const auto take = [exporter](const std::vector<ListedClass>& classes) {
    exporter->choices.given_to.reset();
    exporter->choices.sheets.pupils = classes.front().pupils;
    exporter->choices.sheets.class_name = classes.front().name;
  };
  return {.file = file,
          .pasted = std::move(pasted),
          .use = ListUse::OneClass,
          .class_name = exporter->choices.sheets.class_name,
          .then = take};
}

void draw_worksheet_form(Context& context, const std::shared_ptr<Exporter>& exporter) {
  Ui& ui = context.ui;
  const PagePreview& preview = exporter->preview;
  const float height =
      std::clamp(ImGui::GetIO().DisplaySize.y - ui.px(160), ui.px(120), ui.px(860));
  ImGui::BeginDisabled(exporter->running());
  ImGui::BeginChild("choices", {room_left() * 0.41F, height});
  choose_worksheets(context, exporter);
  if (exporter->has_pages()) {
    draw_paper_notices(ui, *preview.shown());
  }
  ImGui::EndChild();
  ImGui::SameLine(0, ui.px(16));
  ImGui::BeginChild("preview", {0, height});
  draw_preview(context, *exporter);
  ImGui::EndChild();
  ImGui::EndDisabled();
  context.animating = exporter->update_preview(context.workspace.step_jobs()) || context.animating;
}

}  // namespace mangala::editor
