#pragma once

#include "classroom/term/term.hpp"

// What the class's page and a pupil's page both say of a cell of the term.

namespace mangala::editor {

struct TermScore {
  int part = 0;
  int whole = 0;
  bool is_points = false;

  [[nodiscard]] int percent() const { return Totals{.asked = whole, .first_time = part}.percent(); }
};

TermScore first_time_score(const Totals& totals);
/// The points of its test if it has just one and that was sat, or else the answers that were right
/// first time.
TermScore score_in(const TermColumn& column, const TermCell& cell);
/// The same for the whole class.
TermScore score_in(const TermColumn& column);

/// "18/24", "14/20 p", "missing" or a dot.
Message brief_mark(const TermColumn& column, const TermCell& cell);
Message describe_cell(const TermColumn& column, const TermCell& cell);
/// "72%", or a dash if nothing was asked.
Message brief_percent(TermScore score);

/// The one of the column's assignments that is for this pupil, or else its first.
const Assignment& pupils_assignment(const ClassRecord& record, const TermColumn& column,
                                    PupilKey pupil);

}  // namespace mangala::editor
