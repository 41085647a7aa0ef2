#include <algorithm>
#include <utility>

#include "editor/panels/board.hpp"
#include "editor/panels/panels.hpp"
#include "lesson/steps/select.hpp"
#include "lesson/steps/task.hpp"

namespace mangala::editor {
namespace {

void draw_tabs(Context& context) {
  Ui& ui = context.ui;
  const char* const script = editing_of(context.step()).script_tab;
  if (script == nullptr && context.view.tab == Tab::Script) {
    context.view.tab = Tab::SetUp;
  }
  const std::pair<Tab, const char*> tabs[] = {
      {Tab::SetUp, "tab.setup"}, {Tab::Script, script},         {Tab::Marks, "tab.marks"},
      {Tab::Try, "tab.try"},     {Tab::Compare, "tab.compare"}, {Tab::Analyse, "tab.analyse"}};
  const float least_width = room_left() > ui.px(680) ? ui.px(118) : 0;
  for (const auto& [tab, id] : tabs) {
    if (id == nullptr) {
      continue;
    }
    if (tab != Tab::SetUp) {
      ui.beside();
    }
    const float width = std::max(least_width, ui.button_width(phrase(id)));
    if (ui.button(id, {.lit = tab == context.view.tab, .width = width})) {
      context.view.tab = tab;
    }
  }
}

void draw_script(Context& context) {
  if (!context.board.playable && !context.step().is<SelectStep>()) {
    show_board(context, opening_scene(context));
    show_hint(context, phrase("hint.unplayable"), palette::error);
  } else if (!context.step().is<TaskStep>()) {
    draw_recorder(context);
  } else if (const std::optional<Task> task = context.task()) {
    draw_solution(context, *task);
  } else {
    show_board(context, opening_scene(context));
    show_hint(context, phrase(context.plan() == nullptr ? "engine.thinking" : "hint.no-tree"));
  }
}

}  // namespace

Tab first_tab(const Step& step) {
  // Where a rule finds the pits, a stray click would put the author's own in its place.
  const auto* const select = step.body.as<SelectStep>();
  const bool has_rule = select != nullptr && select->find;
  return editing_of(step).record == nullptr || has_rule ? Tab::SetUp : Tab::Script;
}

void draw_stage(Context& context, view::Rect area) {
  const Panel panel("stage", area);
  draw_tabs(context);
  StepView& view = context.view.step;
  const bool clicked_elsewhere =
      ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::IsWindowHovered();
  if (context.view.tab != Tab::SetUp || clicked_elsewhere) {
    view.cursor.reset();
  }
  if (!view.cursor) {
    view.tab_after_diagram.reset();
  }
  if (!hosts_player(context.view.tab)) {
    view.trial.reset();
  }
  switch (context.view.tab) {
    case Tab::SetUp:
      return draw_setup(context);
    case Tab::Script:
      return draw_script(context);
    case Tab::Marks:
      return draw_marks(context);
    case Tab::Try:
    case Tab::Compare:
      return draw_trial(context);
    case Tab::Analyse:
      return draw_analysis_tab(context);
  }
}

}  // namespace mangala::editor
