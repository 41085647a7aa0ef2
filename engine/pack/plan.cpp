#include "pack/plan.hpp"

#include "pack/file.hpp"
#include "pack/json.hpp"
#include "rules/notation.hpp"
#include "rules/position.hpp"

namespace mangala {
namespace {

/// The item's own rules, or else those it inherits. Empty if its own are unusable.
template <typename Item>
std::optional<RulesSpec> rules_of(const Item& item, const std::optional<RulesSpec>& inherited) {
  if (!item.rules) {
    return item.kept.has("rules") ? std::nullopt : inherited;
  }
  return is_playable(item.rules->rule_set()) ? item.rules : std::nullopt;
}

/// Either row may still be empty.
void validate_half_built(Position board, const RuleSet& rules) {
  board.set_to_move(Side::South);
  for (const Hole hole : all_holes(board.pits())) {
    if (!hole.is_store() && !board.is_castle(hole) && board.row_stones(hole.side()) == 0) {
      board.set_stones(hole, 1);
    }
  }
  validate(board, rules);
}

class Planner : public StepPlanner {
 public:
  Planner(const Step& step, const Handover& previous, Budget budget)
      : StepPlanner(step, budget), previous_(previous) {}

  void work_out(const std::optional<RulesSpec>& rules) {
    plan_.problems = form_problems(step_);
    plan_.next.started = true;
    type_.check(*this);
    if (!rules) {
      return;
    }
    plan_.rules = rules->rule_set();
    plan_.rules_name = rules->display_name();
    if (!find_start()) {
      return;
    }
    choose_learner();
    check_marks();
    const bool worked_out = has_needed_move() && type_.plan(*this);
    plan_.playable = worked_out && !has_errors(plan_.problems);
    hand_over(worked_out);
  }

 private:
  [[nodiscard]] bool inherits() const {
    return !step_.position && previous_.started && !type_.builds_board;
  }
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
      plan_.start = inherits() ? *previous_.position : own_board(step_, plan_.rules);
      if (type_.builds_board) {
        validate_half_built(*plan_.start, plan_.rules);
      } else if (!type_.compares) {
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
    if (!mover || !(type_.learner_acts || type_.compares)) {
      return;
    }
    if (inherits() && !type_.compares && !previous_.side_is_open && *mover != previous_.learner) {
      warn("", msg("check.side-change"));
    }
    plan_.learner = *mover;
  }

  void hand_over(bool worked_out) {
    Handover& next = plan_.next;
    next.rules = plan_.rules;
    next.learner = plan_.learner;
    next.side_is_open =
        (!inherits() || previous_.side_is_open) && !type_.learner_acts && !type_.advances_board;
    if (type_.builds_board) {
      next = {.started = true, .position = start_position(plan_.rules), .rules = plan_.rules};
    } else if (!type_.advances_board) {
      next.position = plan_.start;
    } else if (worked_out) {
      next.position = plan_.moves.empty() ? *plan_.start : plan_.moves.back().after;
    }
  }

  bool has_needed_move() {
    if (plan_.start->to_move() || !type_.needs_a_move(step_.body)) {
      return true;
    }
    error(position_path(), msg(inherits() ? "check.inherits-finished" : "check.finished"));
    return false;
  }

  void check_marks() {
    for (std::size_t index = 0; index < step_.marks.size(); ++index) {
      const Mark& mark = step_.marks[index];
      const std::string path = "/marks/" + std::to_string(index);
      check_hole(mark.at, path + (mark.type == MarkType::Arrow ? "/from" : "/at"));
      check_hole(mark.to, path + "/to");
    }
  }

  const StepType& type_ = step_.type();
  const Handover& previous_;
};

}  // namespace

void StepPlanner::error(std::string path, const Message& message) {
  plan_.problems.push_back({Severity::Error, std::move(path), message});
}

void StepPlanner::warn(std::string path, const Message& message) {
  plan_.problems.push_back({Severity::Warning, std::move(path), message});
}

void StepPlanner::require_filled(bool filled, const char* key, const char* message_key) {
  if (!filled && !step_.kept.has(key)) {
    error(pointer_to(key), msg(message_key));
  }
}

void StepPlanner::check_hole(Hole hole, std::string path) {
  if (!plan_.start->has(hole)) {
    error(
        std::move(path),
        msg("check.no-such-hole").with("hole", to_string(hole)).with("pits", plan_.start->pits()));
  }
}

bool StepPlanner::plan_single_move(std::optional<Pit> pit) {
  try {
    if (pit) {
      plan_.moves.push_back(play(plan_.rules, *plan_.start, *pit));
    }
  } catch (const Error& failure) {
    error("/move", message_of(failure));
  }
  return !plan_.moves.empty();
}

Position own_board(const Step& step, const RuleSet& rules) {
  if (!step.position && step.type().builds_board) {
    return Position(rules.pits);
  }
  return parse_unchecked_position(step.position.value_or("start"), rules);
}

std::optional<RulesSpec> lesson_rules(const Pack& pack, const Lesson& lesson) {
  return rules_of(lesson, rules_of(pack, RulesSpec()));
}

StepPlan plan_step(const Step& step, const std::optional<RulesSpec>& inherited_rules,
                   const Handover& previous, Budget budget) {
  Planner planner(step, previous, budget);
  planner.work_out(rules_of(step, inherited_rules));
  return std::move(planner.plan());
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

}  // namespace mangala
