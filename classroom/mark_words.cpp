#include "classroom/mark_words.hpp"

#include "classroom/report_words.hpp"

namespace mangala {

Message numbered_title(const Term& term, std::size_t column) {
  return Message::joined({Message::literal(std::to_string(column + 1)), term.columns[column].title},
                         ". ");
}

std::vector<std::size_t> scored_lessons(const TermColumn& column) {
  return scored_lessons(column.lessons);
}

Totals of_those_tried(Totals totals) {
  totals.asked = totals.tried;
  return totals;
}

Message describe_lack_of_mark(Turnout turnout) {
  if (turnout == Turnout::NotSet) {
    return {};
  }
  return msg(turnout == Turnout::Missing ? "mark.missing" : "mark.no-answers");
}

Message describe_score(const Totals& totals) {
  if (totals.asked == 0) {
    return msg("mark.no-answers");
  }
  return msg("mark.score")
      .with("right", totals.first_time)
      .with("asked", totals.asked)
      .with("percent", totals.percent());
}

Message describe_mark(const TermColumn& column, const TermCell& cell) {
  if (cell.totals.asked == 0) {
    return describe_lack_of_mark(cell.turnout);
  }
  return Message::joined(
      {describe_score(cell.totals), describe_points(column.lessons, cell.lessons)}, " · ");
}

Message describe_own_habit(const Habit& habit) {
  return habit.pupils_still > 0 ? describe_habit(habit)
                                : msg("mark.mended").with("habit", describe_habit(habit));
}

}  // namespace mangala
