#include "pack/plan.hpp"

#include <algorithm>

#include "explain/words.hpp"
#include "pack/file.hpp"
#include "pack/json.hpp"
#include "pack/plan_task.hpp"
#include "rules/events.hpp"
#include "rules/game_record.hpp"
#include "rules/notation.hpp"
#include "rules/position.hpp"

namespace mangala {
namespace {

bool learner_acts(StepType type) {
  return type == StepType::Sow || type == StepType::Predict || type == StepType::Select ||
         type == StepType::Task || type == StepType::Play;
}

bool advances_board(StepType type) {
  return type == StepType::Demo || type == StepType::Sow || type == StepType::Predict ||
         type == StepType::Task;
}

bool needs_a_move(const Step& step) {
  if (const auto* select = std::get_if<SelectStep>(&step.body)) {
    return select->find.has_value();
  }
  return advances_board(step.type()) || step.type() == StepType::Compare ||
         step.type() == StepType::Play;
}

/// The item's own rules, or else those it inherits. Empty if its own are unusable.
template <typename Item>
std::optional<RulesSpec> rules_of(const Item& item, const std::optional<RulesSpec>& inherited) {
  if (!item.rules) {
    return item.kept.has("rules") ? std::nullopt : inherited;
  }
  return is_playable(item.rules->rule_set()) ? item.rules : std::nullopt;
}

class Planner {
 public:
  Planner(const Step& step, const Handover& previous, Budget budget)
      : step_(step), previous_(previous), budget_(budget) {}

  StepPlan plan(const std::optional<RulesSpec>& rules) && {
    plan_.problems = form_problems(step_);
    plan_.next.started = true;
    std::visit([this](const auto& body) { check_without_board(body); }, step_.body);
    if (!rules) {
      return std::move(plan_);
    }
    plan_.rules = rules->rule_set();
    plan_.rules_name = rules->display_name();
    if (!find_start()) {
      return std::move(plan_);
    }
    choose_learner();
    check_marks();
    const bool worked_out =
        has_needed_move() &&
        std::visit([this](const auto& body) { return plan_body(body); }, step_.body);
    plan_.playable = worked_out && !has_errors(plan_.problems);
    hand_over(worked_out);
    return std::move(plan_);
  }

 private:
  void error(std::string path, const Message& message) {
    plan_.problems.push_back({Severity::Error, std::move(path), message});
  }

  void warn(std::string path, const Message& message) {
    plan_.problems.push_back({Severity::Warning, std::move(path), message});
  }

  /// Reports that a key is empty, unless it has been reported already as unusable.
  void require_filled(bool filled, const char* key, const char* message_key) {
    if (!filled && !step_.kept.has(key)) {
      error(pointer_to(key), msg(message_key));
    }
  }

  [[nodiscard]] bool inherits() const { return !step_.position && previous_.started; }
  [[nodiscard]] std::string position_path() const { return step_.position ? "/position" : ""; }

  bool find_start() {
    if (!step_.position && step_.kept.has("position")) {
      return false;
    }
    if (inherits() && !previous_.position) {
      warn("", msg("check.unknown-board"));
      return false;
    }
    if (inherits() && previous_.rules != plan_.rules) {
      warn(step_.rules ? "/rules" : "", msg("check.rules-change"));
    }
    try {
      plan_.start = inherits()
                        ? *previous_.position
                        : parse_unchecked_position(step_.position.value_or("start"), plan_.rules);
      if (step_.type() != StepType::Compare) {
        validate(*plan_.start, plan_.rules);
      }
      return true;
    } catch (const Error& failure) {
      error(position_path(), message_of(failure));
      return false;
    }
  }

  void choose_learner() {
    plan_.learner = inherits() ? previous_.learner : Side::South;
    const std::optional<Side> mover = plan_.start->to_move();
    const bool compares = step_.type() == StepType::Compare;
    if (!mover || !(learner_acts(step_.type()) || compares)) {
      return;
    }
    if (inherits() && !compares && !previous_.side_is_open && *mover != previous_.learner) {
      warn("", msg("check.side-change"));
    }
    plan_.learner = *mover;
  }

  void hand_over(bool worked_out) {
    Handover& next = plan_.next;
    next.rules = plan_.rules;
    next.learner = plan_.learner;
    next.side_is_open = (!inherits() || previous_.side_is_open) && !learner_acts(step_.type()) &&
                        !advances_board(step_.type());
    if (!advances_board(step_.type())) {
      next.position = plan_.start;
    } else if (worked_out) {
      next.position = plan_.moves.empty() ? *plan_.start : plan_.moves.back().after;
    }
  }

  bool has_needed_move() {
    if (plan_.start->to_move() || !needs_a_move(step_)) {
      return true;
    }
    error(position_path(), msg(inherits() ? "check.inherits-finished" : "check.finished"));
    return false;
  }

  void check_hole(Hole hole, std::string path) {
    if (!plan_.start->has(hole)) {
      error(std::move(path), msg("check.no-such-hole")
                                 .with("hole", to_string(hole))
                                 .with("pits", plan_.start->pits()));
    }
  }

  void check_marks() {
    for (std::size_t index = 0; index < step_.marks.size(); ++index) {
      const Mark& mark = step_.marks[index];
      const std::string path = "/marks/" + std::to_string(index);
      check_hole(mark.at, path + (mark.type == MarkType::Arrow ? "/from" : "/at"));
      check_hole(mark.to, path + "/to");
    }
  }

  template <typename Body>
  void check_without_board(const Body& /*body*/) {}

  void check_without_board(const DemoStep& demo) {
    require_filled(!demo.moves.empty(), "moves", "check.no-moves");
    if (!demo.moves.empty() && demo.captions.size() > demo.moves.size()) {
      warn("/captions", msg("check.spare-captions")
                            .with("captions", static_cast<int>(demo.captions.size()))
                            .with("moves", static_cast<int>(demo.moves.size())));
    }
  }

  void check_without_board(const QuizStep& quiz) {
    const bool has_answer = std::any_of(quiz.choices.begin(), quiz.choices.end(),
                                        [](const Choice& choice) { return choice.correct; });
    require_filled(quiz.choices.size() >= 2, "choices", "check.too-few-choices");
    require_filled(has_answer || quiz.choices.empty() || step_.key_withheld, "choices",
                   "check.no-right-answer");
  }

  void check_without_board(const SelectStep& select) {
    if (select.find && !select.holes.empty()) {
      error("/holes", msg("check.find-and-holes"));
    }
    const bool has_holes = !select.holes.empty() || step_.kept.has("holes") || step_.key_withheld;
    require_filled(select.find || has_holes, "find", "check.nothing-to-select");
  }

  void check_without_board(const CompareStep& compare) {
    require_filled(compare.variants.size() >= 2, "variants", "check.too-few-variants");
  }

  // Each plan_body returns whether the step's outcome could be worked out.

  template <typename Body>
  bool plan_body(const Body& /*body*/) {
    return step_.type() != StepType::Unknown;
  }

  bool plan_body(const DemoStep& demo) {
    GameRecord game(plan_.rules, *plan_.start);
    try {
      game.play_all(demo.moves);
    } catch (const Error& failure) {
      error("/moves/" + std::to_string(game.moves().size()), message_of(failure));
    }
    plan_.moves = game.moves();
    return !demo.moves.empty() && plan_.moves.size() == demo.moves.size();
  }

  bool plan_body(const SowStep& sow) { return plan_single_move(sow.move); }
  bool plan_body(const PredictStep& predict) { return plan_single_move(predict.move); }

  bool plan_single_move(std::optional<Pit> pit) {
    try {
      if (pit) {
        plan_.moves.push_back(play(plan_.rules, *plan_.start, *pit));
      }
    } catch (const Error& failure) {
      error("/move", message_of(failure));
    }
    return !plan_.moves.empty();
  }

  bool plan_body(const SelectStep& select) {
    for (std::size_t index = 0; index < select.holes.size(); ++index) {
      check_hole(select.holes[index], "/holes/" + std::to_string(index));
    }
    if (!select.find) {
      plan_.answer = select.holes;
    } else if (const std::optional<Rule> rule = rule_of(*select.find)) {
      plan_.answer = pits_that_fire(plan_.rules, *plan_.start, *rule);
    } else {
      for (const Move& threat : threats(plan_.rules, *plan_.start)) {
        plan_.answer.push_back(*victim(threat));
      }
    }
    std::sort(plan_.answer.begin(), plan_.answer.end());
    plan_.answer.erase(std::unique(plan_.answer.begin(), plan_.answer.end()), plan_.answer.end());
    if (select.find && plan_.answer.empty()) {
      error("/find", msg("check.none-fits"));
    }
    return true;
  }

  bool plan_body(const TaskStep& task) { return plan_task(task, plan_, budget_); }

  /// Boards may part, so it is an error only if no variant can follow the step.
  bool plan_body(const CompareStep& compare) {
    Problems failures;
    for (std::size_t index = 0; index < compare.variants.size(); ++index) {
      const RulesSpec& variant = compare.variants[index];
      std::string path = "/variants/" + std::to_string(index);
      try {
        GameRecord game(variant.rule_set(), variant_start(plan_, variant.rule_set()));
        validate(game.start(), game.rules());
        path = "/moves";
        game.play_all(compare.moves);
      } catch (const Error& failure) {
        failures.push_back({Severity::Warning, path,
                            msg("check.in-variant")
                                .with("rules", variant.display_name())
                                .with("reason", message_of(failure))});
      }
    }
    for (Problem& failure : failures) {
      if (failures.size() == compare.variants.size()) {
        failure.severity = Severity::Error;
      }
      plan_.problems.push_back(failure);
    }
    return true;
  }

  const Step& step_;
  const Handover& previous_;
  Budget budget_;
  StepPlan plan_;
};

}  // namespace

std::optional<RulesSpec> lesson_rules(const Pack& pack, const Lesson& lesson) {
  return rules_of(lesson, rules_of(pack, RulesSpec()));
}

StepPlan plan_step(const Step& step, const std::optional<RulesSpec>& inherited_rules,
                   const Handover& previous, Budget budget) {
  return Planner(step, previous, budget).plan(rules_of(step, inherited_rules));
}

StepPlan plan_step(const Pack& pack, const Lesson& lesson, std::size_t index, Budget budget) {
  std::size_t first = index;
  while (first > 0 && !lesson.steps[first]->position) {
    --first;
  }
  const std::optional<RulesSpec> rules = lesson_rules(pack, lesson);
  StepPlan plan;
  for (std::size_t each = first; each <= index; ++each) {
    plan = plan_step(*lesson.steps[each], rules, plan.next, budget);
  }
  return plan;
}

Task task_of(const TaskStep& step, const StepPlan& plan) {
  return {plan.rules, plan.start.value(), plan.proof.value().goal, step.replies};
}

Position variant_start(const StepPlan& plan, const RuleSet& variant) {
  const Position& start = plan.start.value();
  return start == start_position(plan.rules) ? start_position(variant) : start;
}

}  // namespace mangala
