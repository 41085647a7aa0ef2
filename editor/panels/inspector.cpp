#include <algorithm>

#include "editor/core/commands.hpp"
#include "editor/core/findings.hpp"
#include "editor/panels/panels.hpp"
#include "editor/ui/form.hpp"
#include "explain/words.hpp"
#include "i18n/language.hpp"
#include "lesson/steps/task.hpp"
#include "mangala/notation.hpp"

namespace mangala::editor {
namespace {

Message inherited(const char* name, const std::optional<RulesSpec>& rules) {
  return phrase(name).with("rules", rules.value_or(RulesSpec()).display_name());
}

void draw_pack(Context& context) {
  Pack pack = context.document().pack();
  Form form(context, "pack", pack.kept);
  context.ui.heading(phrase("section.pack"));
  form.text("title", pack.title);
  form.text("description", pack.description, {.least_lines = 2});
  form.text("author", pack.author);
  form.rules(pack.rules, inherited("rules.usual", std::nullopt));
  form.identifier(pack.id);
  if (form.change()) {
    context.edit([change = *form.change(), pack](Document& document) {
      document.apply(change, pack, document.place());
    });
  }
}

void draw_known_rules(Form& form, std::optional<std::vector<Rule>>& known) {
  if (bool is_set = known.has_value(); form.flag("known_rules", is_set)) {
    known = is_set ? std::optional(std::vector<Rule>()) : std::nullopt;
  }
  if (!known) {
    return;
  }
  ImGui::Indent();
  for (const Rule rule : rule_names.values()) {
    bool is_known = std::count(known->begin(), known->end(), rule) > 0;
    if (form.flag({"known_rules", "known." + rule_names.of(rule), rule_name(rule)}, is_known)) {
      std::erase(*known, rule);
      known->insert(known->end(), is_known ? 1 : 0, rule);
    }
  }
  ImGui::Unindent();
}

void draw_lesson(Context& context) {
  Lesson lesson = *context.document().lesson();
  Form form(context, "lesson", lesson.kept);
  context.ui.heading(phrase("section.lesson"));
  form.text("title", lesson.title, {.selects_all = lesson.steps.empty()});
  form.text("description", lesson.description, {.least_lines = 2});
  draw_test_form(form, lesson);
  form.rules(lesson.rules, inherited("rules.as-pack", context.document().pack().rules));
  draw_known_rules(form, lesson.known_rules);
  form.identifier(lesson.id);
  if (form.change()) {
    context.edit(
        [change = *form.change(), lesson, place = context.document().place()](Document& each) {
          if (each.place() == place) {
            replace_lesson(each, change, lesson);
          }
        });
  }
}

void draw_type(Form& form, Step& step) {
  std::vector<Option> options;
  for (const StepType* const type : step_types()) {
    options.push_back({type->name, type_name(*type), phrase("type." + type->name + ".help")});
  }
  if (const auto chosen = form.choice("type", type_name(step.type()), options)) {
    const StepBoard& board = form.context().board;
    step = with_type(step, *step_types().at(*chosen), board.rules, board.start);
  }
}

void draw_board_settings(Form& form, Step& step) {
  const Context& context = form.context();
  const Document& document = context.document();
  form.section("board");
  bool continues = !step.position;
  if (document.place().step > 0 && !step.type().builds_board &&
      form.flag({"position", "continues", phrase("field.continues")}, continues)) {
    const std::string own = context.board.start ? to_string(*context.board.start) : "start";
    step.position = continues ? std::nullopt : std::optional(own);
  }
  form.rules(step.rules,
             inherited("rules.as-lesson", lesson_rules(document.pack(), *document.lesson())));
  for (std::size_t index = 0; index < step.marks.size(); ++index) {
    Mark& mark = step.marks[index];
    const std::string type =
        mark.type == MarkType::Unknown ? "unknown" : mark_type_names.of(mark.type);
    const Field field("marks", "mark." + std::to_string(ordinal(index)),
                      phrase("marked." + type)
                          .with("at", hole_name(mark.at, context.learner()))
                          .with("to", hole_name(mark.to, context.learner())));
    if (form.removable(field)) {
      step.marks.erase(step.marks.begin() + static_cast<std::ptrdiff_t>(index));
      break;
    }
    if (mark.type == MarkType::Label) {
      form.languages(field, mark.text);
    }
  }
}

void draw_step(Context& context) {
  Step step = context.step();
  Form form(context, "step", step.kept);
  context.ui.heading(
      phrase("section.step").with("number", ordinal(context.document().place().step)));
  draw_type(form, step);
  draw_points_form(form, step);
  if (auto* const task = step.body.as<TaskStep>()) {
    draw_goal_form(form, *task);
  }
  form.text("title", step.title, {.placeholder = phrase("placeholder.title")});
  Ui& ui = context.ui;
  if (was_tapped(ui, Key::Enter) &&
      ui.is_typing_in(form.id("title." + std::string(language_code(ui.language))))) {
    ui.focus_own_language(form.id("text"));
  }
  const bool needs_words = step.type().only_talks;
  form.text(
      "text", step.text,
      {.least_lines = 2, .placeholder = needs_words ? Message() : phrase("placeholder.text")});
  editing_of(step).draw_form(form, step);
  draw_picture_form(form, step);
  draw_versions_form(form, step);
  draw_board_settings(form, step);
  form.section("teacher");
  form.text("notes", step.notes, {.least_lines = 1, .placeholder = phrase("placeholder.notes")});
  form.identifier(step.id);
  if (form.change()) {
    context.edit_step(*form.change(), std::move(step));
  }
}

}  // namespace

void draw_inspector(Context& context, view::Rect area) {
  const Panel panel("inspector", area);
  const Place place = context.document().place();
  if (context.view.selection_moved && !ImGui::IsAnyItemActive()) {
    ImGui::SetScrollY(0);
  }
  // Each place has fields of its own, so that one step's typing never lands in another.
  ImGui::PushID(static_cast<int>(place.lesson));
  ImGui::PushID(static_cast<int>(place.step));
  switch (place.level) {
    case Level::Pack:
      draw_pack(context);
      break;
    case Level::Lesson:
      draw_lesson(context);
      break;
    case Level::Step:
      draw_step(context);
      break;
  }
  ImGui::PopID();
  ImGui::PopID();
}

}  // namespace mangala::editor
