#include "editor/panels/gradebook/term_words.hpp"

#include <algorithm>

#include "classroom/mark_words.hpp"
#include "editor/ui/grid.hpp"

namespace mangala::editor {

TermScore first_time_score(const Totals& totals) {
  return {totals.first_time, totals.asked};
}

TermScore score_in(const TermColumn& column, const TermCell& cell) {
  const std::vector<std::size_t> scored = scored_lessons(column);
  if (scored.size() != 1 || cell.lessons[scored.front()].points_possible == 0) {
    return first_time_score(cell.totals);
  }
  const Totals& test = cell.lessons[scored.front()];
  return {test.points, test.points_possible, true};
}

TermScore score_in(const TermColumn& column) {
  TermCell everybody{.totals = column.totals};
  for (const LessonTotals& lesson : column.lessons) {
    everybody.lessons.push_back(lesson.totals);
  }
  return score_in(column, everybody);
}

Message brief_mark(const TermColumn& column, const TermCell& cell) {
  if (cell.turnout != Turnout::HandedIn) {
    return cell.turnout == Turnout::Missing ? phrase("term.missing") : Message::literal("·");
  }
  const TermScore score = score_in(column, cell);
  const Message words = Message::literal(score.whole > 0 ? fraction(score.part, score.whole) : "–");
  return score.is_points ? phrase("term.points").with("score", words) : words;
}

Message describe_cell(const TermColumn& column, const TermCell& cell) {
  return cell.turnout == Turnout::NotSet ? phrase("term.not-set") : describe_mark(column, cell);
}

Message brief_percent(TermScore score) {
  return score.whole == 0 ? Message::literal("–")
                          : msg("report.percent").with("percent", score.percent());
}

const Assignment& pupils_assignment(const ClassRecord& record, const TermColumn& column,
                                    PupilKey pupil) {
  for (const std::size_t index : column.assignments) {
    if (record.assignments[index].names(pupil)) {
      return record.assignments[index];
    }
  }
  return record.assignments[column.assignments.front()];
}

}  // namespace mangala::editor
