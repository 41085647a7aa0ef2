#include "editor/core/findings.hpp"
#include "editor/panels/panels.hpp"

namespace mangala::editor {
namespace {

void draw_finding(Context& context, const Finding& finding, std::size_t index) {
  Ui& ui = context.ui;
  const Pack& pack = context.document().pack();
  const std::string id = "problem." + std::to_string(ordinal(index));
  const std::string place = ui.say(place_name(pack, finding.place, ui.language));
  const Sign sign = sign_of(finding.problem.severity);
  if (ui.row(id, place, false)) {
    context.select(finding.place);
  }
  view::Rect box = last_item_box();
  if (finding.place == context.document().place()) {
    ui.canvas().fill_box(box, ui.px(4), palette::button);
  }
  ui.draw_sign(sign, box.cut_left(ui.px(24)).centre());
  Ui::write(box, place, ui.fonts.bold, palette::text);

  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ui.px(3));
  ImGui::Indent(ui.px(24));
  ui.paragraph(id + ".text", in_plain_words(pack, finding), color_of(sign));
  if (ImGui::IsItemClicked()) {
    context.select(finding.place);
  }
  // A fix that was worked out for an earlier version of the step could do harm to this one.
  const bool is_current = finding.place.level != Level::Step ||
                          context.workspace.analysis().status(finding.place).fresh;
  int number = 0;
  for (const Fix& fix : fixes_for(pack, finding)) {
    const std::string name = ++number == 1 ? ".fix" : ".fix." + std::to_string(number);
    if (ui.button(id + name, fix.label) && is_current) {
      context.edit(fix.apply);
    }
  }
  ImGui::Unindent(ui.px(24));
}

}  // namespace

void draw_problems(Context& context, view::Rect area) {
  Ui& ui = context.ui;
  const Panel panel("problems", area);
  const Analysis& analysis = context.workspace.analysis();
  const std::vector<Finding>& findings = analysis.findings();
  ui.heading(phrase("problems").with("count", std::ssize(findings)));
  if (analysis.steps_waiting() > 0) {
    // In the heading's line, so that the list does not jump at every keystroke.
    const auto steps = static_cast<std::int64_t>(analysis.steps());
    const std::string progress =
        ui.say(phrase("problems.progress")
                   .with("done", steps - static_cast<std::int64_t>(analysis.steps_waiting()))
                   .with("total", steps));
    const view::Rect box = last_item_box().cut_right(Ui::width_of(progress, ui.fonts.small));
    Ui::write(box, progress, ui.fonts.small, palette::soft);
    ui.record("problems.progress", "label", progress, box);
  }
  if (findings.empty() && analysis.steps_waiting() == 0) {
    ui.signed_paragraph("problems.none", Sign::Good, phrase("problems.none"));
  }
  bool must_scroll = context.view.selection_moved;
  for (std::size_t index = 0; index < findings.size(); ++index) {
    const bool is_selected = findings[index].place == context.document().place();
    if (is_selected && std::exchange(must_scroll, false) && !ImGui::IsWindowHovered()) {
      ImGui::SetScrollY(index == 0 ? 0 : ImGui::GetCursorPosY() - ui.px(6));
    }
    if (is_selected || index < context.view.problems_shown) {
      draw_finding(context, findings[index], index);
    }
  }
  if (findings.size() > context.view.problems_shown && ui.button("problems.more")) {
    context.view.problems_shown *= 2;
  }
}

}  // namespace mangala::editor
