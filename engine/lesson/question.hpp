#pragma once

#include <set>
#include <string>

#include "lesson/step_ref.hpp"
#include "pack/plan.hpp"

namespace mangala {

// The parts that an id is made from.

std::string set_essence(const std::set<std::string>& parts);
/// Spacing does not count, and nor does a translation that is added.
std::string words_essence(const Text& text);
/// The step's title, text and marks.
std::string authors_ask(const Step& step);

/// Follows what the pupil is asked: the rules, the board, the type, and the goal or the ask. Where
/// only the author's words ask, it follows those. It never follows the author's key.
std::string question_id(const Step& step, const StepPlan& plan);
/// The id that the step would have if this were what it asked.
std::string id_when_asking(const Step& step, const StepPlan& plan, const std::string& ask);

/// A step as the pupil meets it.
struct Question {
  StepRef ref;
  StepPlan plan;
  std::string id;
  /// Empty for the step as its author wrote it. A version has that step's id and place.
  std::string version;

  [[nodiscard]] bool is_marked() const { return plan.playable && ref.step().type().is_question; }
};

/// This may search.
Question question_at(const StepRef& ref, Budget budget);
Question planned_question(const StepRef& ref, StepPlan plan);

}  // namespace mangala
