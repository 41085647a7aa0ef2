#pragma once

#include <cstddef>
#include <vector>

#include "classroom/term/term.hpp"

// A term's marks, as the command, the workbook and the take-home page give them.

namespace mangala {

/// "3. Pairing". Two columns may have one title.
Message numbered_title(const Term& term, std::size_t column);

std::vector<std::size_t> scored_lessons(const TermColumn& column);

/// For a rule's standing: a question that was never tried says nothing about the rule.
Totals of_those_tried(Totals totals);

/// Why a cell in which nothing was asked has no mark. Empty if it was not set.
Message describe_lack_of_mark(Turnout turnout);
/// "8/10 (80%)".
Message describe_score(const Totals& totals);
/// The score and the points of each test, or why there is none.
Message describe_mark(const TermColumn& column, const TermCell& cell);
/// A pupil's habit, and whether they have since put it right.
Message describe_own_habit(const Habit& habit);

}  // namespace mangala
