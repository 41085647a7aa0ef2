#pragma once

#include <vector>

#include "classroom/mark_sheet.hpp"
#include "classroom/term/term.hpp"

namespace mangala {

/// Fills in `tried` and `habits`. The rows are theirs for each assignment of the class, or null.
void find_habits(PupilTerm& pupil, const std::vector<const SheetRow*>& rows);

/// From the one that most pupils still have.
std::vector<Habit> habits_of_class(const std::vector<PupilTerm>& pupils);

}  // namespace mangala
