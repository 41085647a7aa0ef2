#include "editor/core/findings.hpp"
#include "editor/panels/actions.hpp"
#include "editor/panels/panels.hpp"

namespace mangala::editor {

bool draw_step_cards(Context& context, const std::string& prefix) {
  Ui& ui = context.ui;
  const float width =
      room_left() > ui.px(560) ? std::floor((room_left() - ui.px(6)) / 2) : room_left();
  bool pressed = false;
  for (const StepType* const type : step_types()) {
    const std::string& name = type->name;
    if (type != step_types().front()) {
      ui.beside();
    }
    if (ui.card(prefix + name, type_name(*type), phrase("type." + name + ".help"), width)) {
      add_step(context, *type);
      pressed = true;
    }
  }
  return pressed;
}

void draw_overview(Context& context, view::Rect area) {
  Ui& ui = context.ui;
  const Panel panel("overview", area);
  const Pack& pack = context.document().pack();
  if (const Lesson* const lesson = context.document().lesson()) {
    ui.paragraph("overview.title", title_of(*lesson), palette::text, &ui.fonts.title);
    ui.paragraph("overview.size",
                 phrase("overview.lesson").with("steps", std::ssize(lesson->steps)), palette::soft);
    ui.gap(2);
    if (ui.card("overview.library", phrase("pack.library"), phrase("overview.library"))) {
      perform(context, Action::Library);
    }
    ui.heading(phrase("overview.add"));
    draw_step_cards(context, "overview.add.");
    return;
  }
  ui.paragraph("overview.title", title_of(pack), palette::text, &ui.fonts.title);
  const auto steps = static_cast<std::int64_t>(context.workspace.analysis().steps());
  ui.paragraph(
      "overview.size",
      phrase("overview.pack").with("lessons", std::ssize(pack.lessons)).with("steps", steps),
      palette::soft);
  ui.gap(2);
  if (ui.card("overview.add-lesson", phrase("pack.add-lesson"), phrase("overview.add-lesson"))) {
    perform(context, Action::AddLesson);
  }
  if (ui.card("overview.player", phrase("pack.player"), phrase("overview.player"))) {
    perform(context, Action::OpenInPlayer);
  }
}

}  // namespace mangala::editor
