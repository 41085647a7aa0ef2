#pragma once

#include <string>

#include "lesson/question.hpp"

// A `move` goal is its own key, so a pupil's copy of a test has another pit in its place. There
// only the author's words say what is asked, and the question's id follows them.

namespace mangala {

/// Whether its pits are to be kept from pupils. Those of a goal with several moves cannot be, since
/// the task ends when one is played.
bool has_move_to_hide(const Step& step);

/// Hides them in `copy`, which has the steps of the pack's lesson `original`. A step that goes on
/// from such a task gets its board written in. This may search.
void hide_moves(Lesson& copy, const Pack& pack, const Lesson& original);

/// Whether `later` starts from a board that the hidden move of `earlier` may have left.
bool follows_hidden_move(const StepRef& earlier, const Step& later);

/// Whether a copy that hides this question's move, or that shows it where this one hides it, could
/// give the question that id.
bool is_id_in_other_copy(const std::string& id, const Question& question);

}  // namespace mangala
