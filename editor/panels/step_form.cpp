#include <algorithm>
#include <map>

#include "editor/core/commands.hpp"
#include "editor/panels/board.hpp"
#include "editor/panels/panels.hpp"
#include "editor/ui/form.hpp"
#include "explain/words.hpp"
#include "lesson/steps/compare.hpp"
#include "lesson/steps/demo.hpp"
#include "lesson/steps/play.hpp"
#include "lesson/steps/predict.hpp"
#include "lesson/steps/quiz.hpp"
#include "lesson/steps/select.hpp"
#include "lesson/steps/setup.hpp"
#include "lesson/steps/sow.hpp"
#include "lesson/steps/task.hpp"
#include "mangala/notation.hpp"
#include "pack/limits.hpp"
#include "rules/move_list.hpp"
#include "rules/rule_set.hpp"

namespace mangala::editor {
namespace {

void draw_moves(Form& form, Step& step, std::vector<Pit>& moves, const char* placeholder) {
  Ui& ui = form.ui();
  ui.caption(phrase("field.moves"));
  std::string words = to_string(moves);
  if (ui.text(form.id("moves"), words, {.placeholder = phrase(placeholder)})) {
    try {
      const StepBoard& board = form.context().board;
      Step opened = step;
      const bool is_from_opening = open_with_game(opened, words) || !board.start;
      moves = pits_of_move_list(words, board.rules,
                                is_from_opening ? start_position(board.rules) : *board.start);
      step.position = opened.position;
      form.typed("moves", form.id("moves"));
    } catch (const Error& error) {
      ui.paragraph(form.id("moves.error"), message_of(error), palette::error, &ui.fonts.small);
    }
  }
  if (form.context().view.tab != Tab::Script && ui.button("form.record")) {
    form.context().view.tab = Tab::Script;
  }
}

void draw_move(Form& form, std::optional<Pit>& move) {
  if (const auto pit = form.pits("move", move ? std::vector{*move} : std::vector<Pit>())) {
    move = pit;
  }
}

void draw_body(Form& form, UnknownStep& /*step*/) {
  form.ui().paragraph(form.id("unknown"), phrase("problem.unknown-step"), palette::warning);
}

void draw_demo(Form& form, Step& step) {
  auto& demo = step.body.get<DemoStep>();
  draw_moves(form, step, demo.moves, "placeholder.moves");
  form.flag("stone_by_stone", demo.stone_by_stone);
  for (std::size_t index = 0; index < demo.moves.size(); ++index) {
    const Field field("captions", "caption." + std::to_string(ordinal(index)),
                      phrase("field.caption")
                          .with("number", ordinal(index))
                          .with("pit", demo.moves[index].number));
    Text caption = index < demo.captions.size() ? demo.captions[index] : Text();
    if (form.text(field, caption,
                  {.least_lines = 1, .placeholder = phrase("placeholder.engine")})) {
      demo.captions.resize(std::max(demo.captions.size(), index + 1));
      demo.captions[index] = caption;
      while (!demo.captions.empty() && demo.captions.back().empty()) {
        demo.captions.pop_back();
      }
    }
  }
}

void draw_body(Form& form, SowStep& sow) {
  draw_move(form, sow.move);
}

void draw_body(Form& form, PredictStep& predict) {
  draw_move(form, predict.move);
  if (const auto ask = form.one_of("ask", predict.ask, ask_names, "editor.question.")) {
    predict.ask = ask;
  }
}

void draw_body(Form& form, SelectStep& select) {
  std::vector<Option> options;
  for (const Find find : find_names.values()) {
    options.push_back({find_names.of(find), phrase("find." + find_names.of(find))});
  }
  options.push_back({"own", phrase("find.own")});
  const std::size_t current =
      select.find ? static_cast<std::size_t>(*select.find) : options.size() - 1;
  const auto chosen = form.choice("find", options[current].label, options);
  if (chosen == options.size() - 1) {
    select.find.reset();
    form.context().view.tab = Tab::Script;
  } else if (chosen) {
    select = {.find = static_cast<Find>(*chosen)};
  }
}

void draw_body(Form& form, SetupStep& setup) {
  const auto label = [](std::optional<Rule> rule) {
    return rule ? phrase("setup-step.rule").with("rule", rule_name(*rule))
                : phrase("setup.opening");
  };
  std::vector<std::optional<Rule>> offered{std::nullopt};
  std::vector<Option> options{{"opening", label(std::nullopt)}};
  for (const Rule rule : rule_names.values()) {
    if (has_rule(form.context().board.rules, rule)) {
      offered.emplace_back(rule);
      options.push_back({rule_names.of(rule), label(rule)});
    }
  }
  if (const auto chosen = form.choice("rule", label(setup.rule), options)) {
    setup.rule = offered[*chosen];
  }
  form.ui().paragraph(form.id("setup-note"), phrase("setup-step.note"), palette::soft,
                      &form.ui().fonts.small);
}

/// Each is offered as the rule that it forgets.
void choose_misconception(Form& form, const std::string& id, Choice& choice) {
  std::vector<const Misconception*> offered{nullptr};
  std::vector<Option> options{{"none", phrase("misconception.none")}};
  const StepPlan* const plan = form.context().plan();
  for (const Misconception& each : misconceptions()) {
    if (plan == nullptr || each.applies(plan->rules)) {
      offered.push_back(&each);
      options.push_back({std::string(each.name), each.correction()});
    }
  }
  const Message shown =
      choice.misconception == nullptr ? options.front().label : choice.misconception->correction();
  if (const auto chosen = form.choice(
          {"choices", id + ".misconception", phrase("field.misconception")}, shown, options)) {
    choice.misconception = offered[*chosen];
    choice.kept.forget("misconception");
  }
}

void draw_body(Form& form, QuizStep& quiz) {
  for (std::size_t index = 0; index < quiz.choices.size(); ++index) {
    Choice& choice = quiz.choices[index];
    const std::string id = "choice." + std::to_string(ordinal(index));
    const Field field("choices", id, phrase("field.choice").with("number", ordinal(index)));
    ImGui::Separator();
    if (form.removable(field)) {
      quiz.choices.erase(quiz.choices.begin() + static_cast<std::ptrdiff_t>(index));
      return;
    }
    if (form.languages(field, choice.text, {.least_lines = 1})) {
      choice.kept.forget("text");
    }
    if (form.flag({"choices", id + ".correct", phrase("field.correct")}, choice.correct)) {
      choice.kept.forget("correct");
    }
    if (form.text({"choices", id + ".feedback", phrase("field.choice-feedback")}, choice.feedback,
                  {.least_lines = 1, .placeholder = phrase("placeholder.optional")})) {
      choice.kept.forget("feedback");
    }
    if (!choice.correct) {
      choose_misconception(form, id, choice);
    }
  }
  if (form.add_button("choices", quiz.choices.size() < limits::choices)) {
    quiz.choices.emplace_back();
    form.ui().focus_own_language(form.id("choice." + std::to_string(quiz.choices.size())));
  }
}

void draw_body(Form& form, TaskStep& task) {
  draw_task_form(form, task);
}

void draw_comparison(Form& form, Step& step) {
  auto& compare = step.body.get<CompareStep>();
  for (std::size_t index = 0; index < compare.variants.size(); ++index) {
    const Field field("variants", "variant." + std::to_string(ordinal(index)),
                      phrase("field.variant").with("number", ordinal(index)));
    if (form.removable(field)) {
      compare.variants.erase(compare.variants.begin() + static_cast<std::ptrdiff_t>(index));
      return;
    }
    form.rule_set(field, compare.variants[index]);
  }
  if (form.add_button("variants", compare.variants.size() < limits::variants)) {
    compare.variants.push_back({.base = Preset::Kale});
  }
  draw_moves(form, step, compare.moves, "placeholder.free-moves");
}

void draw_body(Form& form, PlayStep& play) {
  if (const auto level =
          form.one_of("opponent", play.opponent, opponent_names, "new-game.opponent.")) {
    play.opponent = level;
  }
}

std::optional<Change> choose_holes(Context& context, SelectStep& select) {
  const BoardGestures gestures = show_board(context, opening_scene(context));
  show_hint(context, phrase(select.find ? "hint.holes-found" : "hint.holes"));
  if (!gestures.clicked) {
    return std::nullopt;
  }
  select.find.reset();
  if (std::erase(select.holes, *gestures.clicked) == 0) {
    select.holes.push_back(*gestures.clicked);
    std::sort(select.holes.begin(), select.holes.end());
  }
  return Change{phrase("field.holes")};
}

template <typename Body>
void draw_as(Form& form, Step& step) {
  draw_body(form, step.body.get<Body>());
}

template <typename Body>
std::optional<Change> record_as(Context& context, StepBody& body) {
  Body& own = body.get<Body>();
  if constexpr (requires { own.moves; }) {
    return record_moves(context, own.moves);
  } else if constexpr (requires { own.move; }) {
    return choose_move(context, own.move);
  } else {
    return choose_holes(context, own);
  }
}

}  // namespace

StepEditing editing_of(const Step& step) {
  static const std::map<const StepType*, StepEditing> table{
      {&DemoStep::type(), {draw_demo, "tab.record", record_as<DemoStep>}},
      {&SowStep::type(), {draw_as<SowStep>, "tab.move", record_as<SowStep>}},
      {&PredictStep::type(), {draw_as<PredictStep>, "tab.move", record_as<PredictStep>}},
      {&SelectStep::type(), {draw_as<SelectStep>, "tab.holes", record_as<SelectStep>}},
      {&QuizStep::type(), {draw_as<QuizStep>}},
      {&TaskStep::type(), {draw_as<TaskStep>, "tab.solution"}},
      {&CompareStep::type(), {draw_comparison, "tab.record", record_as<CompareStep>}},
      {&PlayStep::type(), {draw_as<PlayStep>}},
      {&SetupStep::type(), {draw_as<SetupStep>}},
      {&UnknownStep::type(), {draw_as<UnknownStep>}}};
  const auto found = table.find(&step.type());
  return found == table.end() ? StepEditing() : found->second;
}

}  // namespace mangala::editor
