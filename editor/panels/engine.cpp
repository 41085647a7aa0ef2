#include <algorithm>

#include "editor/panels/board.hpp"
#include "editor/panels/panels.hpp"
#include "explain/goal.hpp"
#include "explain/move.hpp"
#include "explain/words.hpp"
#include "lesson/steps/compare.hpp"
#include "lesson/steps/task.hpp"
#include "rules/game_record.hpp"

namespace mangala::editor {
namespace {

void headline(Ui& ui, Sign sign, const Message& words) {
  ui.signed_paragraph("engine.verdict", sign, words, &ui.fonts.bold);
}

void draw_suggestions(Context& context) {
  if (!context.board.playable) {
    return;
  }
  Ui& ui = context.ui;
  const auto* const suggestions =
      context.workspace.adviser().suggestions(context.board.rules, *context.board.start);
  ui.heading(phrase("engine.suggestions"));
  if (suggestions == nullptr || suggestions->empty()) {
    ui.paragraph("engine.no-suggestions",
                 phrase(suggestions == nullptr ? "engine.thinking" : "engine.no-suggestions"),
                 palette::soft);
    return;
  }
  const std::optional<GoalSpec>& current = context.step().body.get<TaskStep>().goal;
  for (std::size_t index = 0; index < suggestions->size(); ++index) {
    const Suggestion& suggestion = (*suggestions)[index];
    if (index > 0) {
      ui.beside();
    }
    if (ui.button("suggestion." + std::to_string(ordinal(index)), suggestion.label,
                  {.lit = current && current->goal == suggestion.goal, .small = true})) {
      Step step = context.step();
      step.body.get<TaskStep>().goal = GoalSpec{suggestion.goal, current ? current->kept : Kept()};
      step.kept.forget("goal");
      context.edit_step({phrase("field.goal")}, std::move(step));
    }
    ui.tooltip(describe_goal(suggestion.goal));
  }
}

void draw_move_values(Context& context) {
  if (!context.board.playable) {
    return;
  }
  const auto* const values =
      context.workspace.adviser().move_values(context.board.rules, *context.board.start);
  if (values != nullptr) {
    context.ui.paragraph("engine.values", describe_move_values(*values), palette::soft);
  }
}

void draw_task_verdict(Ui& ui, const StepPlan& plan) {
  if (!plan.proof) {
    headline(ui, Sign::Error, phrase("engine.broken"));
  } else if (plan.proof->reachable == Answer::Undecided) {
    headline(ui, Sign::Warning, phrase("engine.undecided"));
  } else if (plan.proof->correct_moves.empty()) {
    headline(ui, Sign::Error, phrase("engine.unsolvable"));
  } else {
    const std::vector<Pit>& correct = plan.proof->correct_moves;
    const bool any_will_do = correct.size() == legal_moves(plan.rules, *plan.start).size();
    headline(ui, plan.playable && !any_will_do ? Sign::Good : Sign::Warning,
             phrase(any_will_do ? "engine.any-move" : "engine.solvable")
                 .with("count", std::ssize(correct))
                 .with("pits", pit_list(correct)));
  }
}

void draw_line(Ui& ui, const StepPlan& plan) {
  if (plan.moves.size() > 1) {
    std::vector<Message> names;
    std::transform(plan.moves.begin(), plan.moves.end(), std::back_inserter(names),
                   [&plan](const Move& move) { return short_move_name(move, plan.learner); });
    ui.paragraph("engine.line", phrase("engine.line").with("moves", Message::joined(names, ", ")));
  } else if (!plan.moves.empty()) {
    ui.paragraph("engine.detail", describe_move(plan.moves.front(), plan.learner));
  }
}

void draw_variants(Ui& ui, const CompareStep& compare, const StepPlan& plan) {
  for (const RulesSpec& variant : compare.variants) {
    Message outcome;
    try {
      GameRecord game(variant.rule_set(), variant_start(plan, variant.rule_set()));
      game.play_all(compare.moves);
      outcome = describe_move(game.moves().back(), plan.learner);
    } catch (const Error& error) {
      outcome = message_of(error);
    }
    ui.paragraph("engine.variant", Message::joined({variant.display_name(), outcome}, ": "));
  }
}

void draw_other_step(Context& context, const StepPlan& plan) {
  Ui& ui = context.ui;
  headline(ui, plan.playable ? Sign::Good : Sign::Error,
           phrase(plan.playable ? "engine.ready" : "engine.broken"));
  const auto* const compare = context.step().body.as<CompareStep>();
  if (compare != nullptr && plan.start && !compare->moves.empty()) {
    draw_variants(ui, *compare, plan);
  }
  if (!plan.answer.empty()) {
    std::vector<Message> names;
    std::transform(plan.answer.begin(), plan.answer.end(), std::back_inserter(names),
                   [&plan](Hole hole) { return hole_name(hole, plan.learner); });
    ui.paragraph("engine.detail",
                 phrase("engine.answer").with("holes", Message::listed(names, "list.and")));
  }
  const std::size_t shown =
      std::min(context.view.step.moves_shown.value_or(plan.moves.size()), plan.moves.size());
  if (plan.moves.size() > 1) {
    draw_line(ui, plan);
  }
  if (shown > 0) {
    ui.paragraph("engine.detail", describe_move(plan.moves[shown - 1], plan.learner));
  }
}

}  // namespace

void draw_engine(Context& context, view::Rect area) {
  Ui& ui = context.ui;
  const bool is_task = context.step().is<TaskStep>();
  const bool shows_script = context.view.tab == Tab::Script;
  // The tree scrolls by itself, and must not leave the verdict out of sight when it goes.
  // Advice arrives in parts, and a scroll bar that came with one would move the buttons.
  const Panel panel(shows_script ? "engine-script" : "engine", area,
                    is_task && !shows_script ? ImGuiWindowFlags_AlwaysVerticalScrollbar : 0);
  if (context.view.selection_moved) {
    ImGui::SetScrollY(0);
  }
  ui.heading(phrase("engine"));
  const StepPlan* const plan = context.plan();
  if (plan == nullptr) {
    headline(ui, Sign::Waiting, phrase("engine.thinking"));
  } else if (is_task) {
    draw_task_verdict(ui, *plan);
  } else {
    draw_other_step(context, *plan);
  }
  if (!is_task) {
    return;
  }
  if (const std::optional<Task> task = context.task(); task && shows_script) {
    draw_solution_tree(context, *task);
    return;
  }
  if (plan != nullptr) {
    draw_line(ui, *plan);
  }
  draw_suggestions(context);
  draw_move_values(context);
}

}  // namespace mangala::editor
