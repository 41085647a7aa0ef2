#pragma once

#include <string>

#include "lesson/step_ref.hpp"
#include "pack/plan.hpp"

namespace mangala {

/// Whether the step has a right answer.
bool is_question(const Step& step);

/// Follows what the pupil is asked: the rules, the board, the type, and the goal or the ask. Where
/// only the author's words ask, it follows those. It never follows the author's key.
std::string question_id(const Step& step, const StepPlan& plan);
/// The id that the step would have if this were what it asked.
std::string id_when_asking(const Step& step, const StepPlan& plan, const std::string& ask);
/// Follows a choice's words, and not its place among the others.
std::string choice_id(const Choice& choice);

/// A step as the pupil meets it.
struct Question {
  StepRef ref;
  StepPlan plan;
  std::string id;

  [[nodiscard]] bool is_marked() const { return plan.playable && is_question(ref.step()); }
};

/// This may search.
Question question_at(const StepRef& ref, Budget budget);
Question planned_question(const StepRef& ref, StepPlan plan);

}  // namespace mangala
