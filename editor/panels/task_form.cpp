#include <algorithm>

#include "base/letters.hpp"
#include "base/unicode.hpp"
#include "editor/panels/panels.hpp"
#include "editor/ui/form.hpp"
#include "lesson/steps/task.hpp"
#include "mangala/notation.hpp"
#include "pack/limits.hpp"
#include "rules/position.hpp"
#include "search/goal.hpp"

namespace mangala::editor {
namespace {

Field goal_field(const std::string& name) {
  return {"goal", "goal." + name, phrase("goal." + name)};
}

Goal new_goal(const Context& context, GoalType type, const std::optional<GoalSpec>& old) {
  Goal goal{.type = type};
  if (old && type != GoalType::Defend && type != GoalType::Move) {
    goal.moves = old->goal.moves;
    goal.one_turn = old->goal.one_turn && row_of(type).fits_one_turn;
  }
  if (row_of(type).detail == GoalDetail::Pits) {
    const auto moves = context.board.start ? legal_moves(context.board.rules, *context.board.start)
                                           : std::vector<Pit>();
    goal.pits = {moves.empty() ? Pit{1} : moves.front()};
  }
  return goal;
}

void draw_optional_number(Form& form, const char* name, std::optional<int>& value, int least,
                          int most) {
  int shown = value.value_or(least);
  if (form.number(goal_field(name), shown, least, most)) {
    value = shown;
  }
}

void draw_stones(Form& form, Goal& goal) {
  bool wants_most = !goal.stones;
  if (form.flag(goal_field("most"), wants_most)) {
    const std::optional<Task> task = form.context().task();
    const int reached = task ? std::max(task->goal.stones.value_or(1), 1) : 1;
    goal.stones = wants_most ? std::nullopt : std::optional(reached);
  }
  if (goal.stones) {
    draw_optional_number(form, "at-least", goal.stones, 1, max_stones);
  }
}

void draw_rule(Form& form, Goal& goal) {
  if (const auto rule =
          form.one_of(goal_field("which"), std::optional(goal.rule), rule_names, "rule.")) {
    goal.rule = *rule;
  }
  if (form.number(goal_field("times"), goal.times, 1, max_goal_moves) &&
      goal.times > move_limit(goal).value_or(goal.times)) {
    goal.moves = goal.times;
  }
}

void draw_pits(Form& form, Goal& goal) {
  const std::optional<Pit> pit = form.pits(goal_field("pits"), goal.pits);
  if (pit && std::erase(goal.pits, *pit) == 0) {
    goal.pits.insert(std::upper_bound(goal.pits.begin(), goal.pits.end(), *pit), *pit);
  }
  form.flag(goal_field("announced"), goal.announced);
  if (!goal.announced) {
    form.ui().paragraph(form.id("goal.unannounced"), phrase("goal.unannounced"), palette::soft,
                        &form.ui().fonts.small);
  }
}

/// A turn is a limit of its own, and without it the task keeps the length that it had.
void draw_one_turn(Form& form, Goal& goal) {
  if (form.flag(goal_field("one-turn"), goal.one_turn)) {
    const StepPlan* const plan = form.context().plan();
    const int length =
        std::max(goal.times, plan != nullptr && plan->proof ? plan->proof->shortest : 1);
    goal.moves = goal.one_turn
                     ? std::nullopt
                     : std::optional(goal.moves.value_or(std::min(length, max_goal_moves)));
  }
}

void draw_limit(Form& form, Goal& goal) {
  if (row_of(goal.type).fits_one_turn) {
    draw_one_turn(form, goal);
  }
  bool has_limit = move_limit(goal).has_value();
  if ((goal.type == GoalType::Defend || goal.one_turn) &&
      form.flag(goal_field("limited"), has_limit)) {
    goal.moves = has_limit ? std::optional(goal.times) : std::nullopt;
  }
  if (has_limit) {
    draw_optional_number(form, goal.type == GoalType::Best ? "kept-moves" : "moves", goal.moves, 1,
                         max_goal_moves);
  }
}

void draw_goal_details(Form& form, Goal& goal) {
  const GoalDetail detail = row_of(goal.type).detail;
  if (detail == GoalDetail::Target) {
    draw_stones(form, goal);
  } else if (detail == GoalDetail::Rule) {
    draw_rule(form, goal);
  } else if (detail == GoalDetail::Allowance) {
    draw_optional_number(form, "at-most", goal.stones, 0, max_stones);
  } else if (detail == GoalDetail::Margin) {
    form.flag(goal_field("margin"), goal.margin);
  } else if (detail == GoalDetail::Pits) {
    draw_pits(form, goal);
  }
  draw_limit(form, goal);
}

void draw_hints(Form& form, std::vector<Text>& hints) {
  for (std::size_t index = 0; index < hints.size(); ++index) {
    const Field field("hints", "hint." + std::to_string(ordinal(index)),
                      phrase("field.hint").with("number", ordinal(index)));
    if (form.removable(field)) {
      hints.erase(hints.begin() + static_cast<std::ptrdiff_t>(index));
      return;
    }
    form.languages(field, hints[index], {.least_lines = 1});
  }
  if (form.add_button("hints", hints.size() < limits::hints)) {
    hints.emplace_back();
    form.ui().focus_own_language(form.id("hint." + std::to_string(hints.size())));
  }
}

void draw_feedback(Form& form, Feedback& feedback) {
  const TextLook look{.least_lines = 1, .placeholder = phrase("placeholder.engine")};
  std::vector<Pit> written;
  for (const auto& entry : feedback.by_first_pit) {
    written.push_back(entry.first);
  }
  if (const auto pit =
          form.pits({"feedback", "feedback.add", phrase("field.feedback-pits")}, written)) {
    feedback.by_first_pit.try_emplace(*pit);
    form.ui().focus_own_language(form.id("feedback." + std::to_string(pit->number)));
  }
  for (const Pit pit : written) {
    const Field field("feedback", "feedback." + std::to_string(pit.number),
                      phrase("field.feedback-pit").with("pit", pit.number));
    if (form.removable(field)) {
      feedback.by_first_pit.erase(pit);
      return;
    }
    form.languages(field, feedback.by_first_pit[pit], look);
  }
  form.text({"feedback", "feedback.other", phrase("field.feedback-other")}, feedback.other, look);
}

void draw_replies(Form& form, Replies& replies) {
  std::size_t index = 0;
  for (const auto& [line, reply] : replies) {
    const Message words =
        phrase("field.reply").with("line", to_string(line)).with("pit", reply.number);
    if (form.removable({"replies", "reply." + std::to_string(ordinal(index++)), words})) {
      replies.erase(std::vector<Pit>(line));
      return;
    }
  }
  if (form.ui().button("form.script")) {
    form.context().view.tab = Tab::Script;
  }
  form.ui().tooltip(phrase("help.script"));
}

void draw_themes(Form& form, std::vector<std::string>& themes) {
  std::string words;
  for (const std::string& theme : themes) {
    words += (words.empty() ? "" : ", ") + theme;
  }
  form.ui().caption(phrase("field.themes"));
  if (!form.ui().text(form.id("themes"), words, {.placeholder = phrase("placeholder.themes")})) {
    return;
  }
  themes.clear();
  for (const std::string_view part : split_at(words, ",")) {
    if (const std::string_view theme = trimmed(part); !theme.empty()) {
      themes.emplace_back(theme);
    }
  }
  form.typed("themes", form.id("themes"));
}

void draw_difficulty(Form& form, std::optional<int>& difficulty) {
  std::vector<Option> options{{"none", phrase("difficulty.none")}};
  for (int level = 1; level <= limits::difficulty; ++level) {
    options.push_back({std::to_string(level), msg("difficulty." + std::to_string(level))});
  }
  const Message shown = options.at(static_cast<std::size_t>(difficulty.value_or(0))).label;
  if (const auto chosen = form.choice("difficulty", shown, options)) {
    difficulty = chosen == 0U ? std::nullopt : std::optional(static_cast<int>(*chosen));
  }
}

}  // namespace

void draw_goal_form(Form& form, TaskStep& task) {
  const auto current = task.goal ? std::optional(task.goal->goal.type) : std::nullopt;
  const auto type = form.one_of("goal", current, goal_type_names, "goal-type.");
  if (type && type != current) {
    task.goal =
        GoalSpec{new_goal(form.context(), *type, task.goal), task.goal ? task.goal->kept : Kept()};
  }
  if (task.goal) {
    draw_goal_details(form, task.goal->goal);
  }
}

void draw_task_form(Form& form, TaskStep& task) {
  form.section("help");
  // A test never asks, so there the box is only for taking the setting off.
  if (task.asks_refutation || form.context().document().lesson()->mode != Mode::Test) {
    form.flag("asks_refutation", task.asks_refutation);
    form.ui().tooltip(phrase("help.asks-refutation"));
  }
  draw_hints(form, task.hints);
  form.text("success", task.success,
            {.least_lines = 1, .placeholder = phrase("placeholder.engine")});
  draw_feedback(form, task.feedback);
  draw_replies(form, task.replies);
  form.section("puzzle");
  draw_themes(form, task.themes);
  draw_difficulty(form, task.difficulty);
}

}  // namespace mangala::editor
