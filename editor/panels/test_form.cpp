#include "editor/panels/panels.hpp"
#include "editor/ui/form.hpp"
#include "pack/limits.hpp"

namespace mangala::editor {

void draw_test_form(Form& form, Lesson& lesson) {
  Context& context = form.context();
  if (const auto mode =
          form.one_of("mode", std::optional(lesson.mode), mode_names, "editor.mode.")) {
    lesson.mode = *mode;
  }
  context.ui.paragraph("lesson.mode.help", phrase("mode." + mode_names.of(lesson.mode) + ".help"),
                       palette::soft, &context.ui.fonts.small);
  if (lesson.mode == Mode::Test) {
    form.flag("show_answers", lesson.show_answers);
    context.ui.paragraph("lesson.show_answers.help",
                         phrase(lesson.show_answers ? "mode.test.shown" : "mode.test.kept"),
                         palette::soft, &context.ui.fonts.small);
  }
}

void draw_marking_form(Form& form, Step& step) {
  if (step.type().is_question && form.context().document().lesson()->mode == Mode::Test) {
    form.number({"points", "points", msg("editor.test.points")}, step.points, 0, limits::points);
  }
}

}  // namespace mangala::editor
