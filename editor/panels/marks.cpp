#include <algorithm>

#include "editor/panels/board.hpp"
#include "editor/panels/panels.hpp"
#include "pack/limits.hpp"

namespace mangala::editor {
namespace {

auto find_mark(std::vector<Mark>& marks, const Mark& wanted) {
  return std::find_if(marks.begin(), marks.end(), [&wanted](const Mark& mark) {
    return mark.type == wanted.type && mark.at == wanted.at &&
           (mark.type != MarkType::Arrow || mark.to == wanted.to);
  });
}

void toggle(std::vector<Mark>& marks, const Mark& mark) {
  if (const auto found = find_mark(marks, mark); found != marks.end()) {
    marks.erase(found);
  } else if (marks.size() < limits::marks) {
    marks.push_back(mark);
  }
}

/// A label is there to be written, so a click on one edits it instead of removing it.
void place_label(Ui& ui, std::vector<Mark>& marks, Hole hole) {
  const Mark label{MarkType::Label, hole};
  if (find_mark(marks, label) == marks.end()) {
    toggle(marks, label);
  }
  const auto number = find_mark(marks, label) - marks.begin() + 1;
  ui.focus_own_language("step.mark." + std::to_string(number));
}

}  // namespace

void draw_marks(Context& context) {
  Ui& ui = context.ui;
  MarkType& tool = context.view.step.mark_tool;
  BoardScene scene = opening_scene(context);
  scene.dragging = Dragging::Arrow;
  const BoardGestures gestures = show_board(context, scene);
  show_hint(context, phrase("hint." + mark_type_names.of(tool)));

  Step step = context.step();
  if (gestures.dragged) {
    toggle(step.marks, {MarkType::Arrow, gestures.dragged->first, gestures.dragged->second});
  } else if (gestures.clicked && tool == MarkType::Ring) {
    toggle(step.marks, {MarkType::Ring, *gestures.clicked});
  } else if (gestures.clicked && tool == MarkType::Label) {
    place_label(ui, step.marks, *gestures.clicked);
  } else if (const std::optional<Hole> hole = gestures.right_clicked) {
    std::erase_if(step.marks, [hole](const Mark& mark) {
      return mark.type != MarkType::Unknown &&
             (mark.at == hole || (mark.type == MarkType::Arrow && mark.to == hole));
    });
  }
  for (const MarkType type : mark_type_names.values()) {
    if (ui.button("mark." + mark_type_names.of(type), {.lit = type == tool, .width = ui.px(96)})) {
      tool = type;
    }
    ui.beside();
  }
  if (ui.button("mark.clear", {.enabled = !step.marks.empty()})) {
    step.marks.clear();
  }
  if (step.marks != context.step().marks) {
    step.kept.forget("marks");
    context.edit_step({phrase("field.marks")}, std::move(step));
  }
}

}  // namespace mangala::editor
