#include "classroom/report_words.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include "base/letters.hpp"
#include "i18n/language.hpp"
#include "rules/notation.hpp"

namespace mangala {
namespace {

CsvRow fixed_headings(Language language) {
  CsvRow row;
  for (const std::string column : {"name", "number", "handed-in", "first-time", "questions",
                                   "percent", "solved", "mistakes", "hints"}) {
    row.push_back(msg("report.column." + column).in(language));
  }
  return row;
}

/// A lesson's number and title follow each.
std::array<std::string, 2> points_headings(Language language) {
  return {msg("report.column.points").in(language) + ": ",
          msg("report.column.points-possible").in(language) + ": "};
}

CsvRow csv_row_of(const PupilReport& pupil, const std::vector<std::size_t>& scored,
                  Language language) {
  CsvRow row{pupil.pupil.name, pupil.pupil.number,
             msg(pupil.handed_in ? "report.yes" : "report.no").in(language)};
  if (!pupil.handed_in) {
    return row;
  }
  const Totals& totals = pupil.totals;
  for (const int number : {totals.first_time, totals.asked, totals.percent(), totals.solved,
                           totals.mistakes, totals.hints}) {
    row.push_back(std::to_string(number));
  }
  for (const std::size_t lesson : scored) {
    const Totals& own = pupil.lessons[lesson];
    row.push_back(own.asked == 0 ? "" : std::to_string(own.points));
    row.push_back(own.asked == 0 ? "" : std::to_string(own.points_possible));
  }
  for (const GradedAnswer& answer : pupil.answers) {
    row.push_back(grade_name(answer.grade).in(language));
  }
  return row;
}

/// What a spreadsheet's headings say of its columns.
struct CsvLayout {
  struct Column {
    std::size_t lesson = 0;
    int worth = 0;
  };

  /// The lessons that have columns of points. They count from 1, and 0 is any that the pack lacks.
  std::vector<std::size_t> scored;
  std::vector<Column> questions;
  std::size_t lessons = 0;
};

std::optional<CsvLayout> layout_of(const CsvRow& found, const Shared<Pack>& pack,
                                   Language language) {
  const CsvRow fixed = fixed_headings(language);
  auto [unmatched, heading] = std::mismatch(fixed.begin(), fixed.end(), found.begin(), found.end());
  CsvLayout layout{.lessons = pack->lessons.size() + 1};
  const auto [points, possible] = points_headings(language);
  for (; found.end() - heading > 1 && heading->starts_with(points); heading += 2) {
    const std::string lesson = heading->substr(points.size());
    const auto number =
        static_cast<std::size_t>(parse_count(lesson.substr(0, lesson.find('.'))).value_or(0));
    if (heading[1] != possible + lesson || number >= layout.lessons) {
      return std::nullopt;
    }
    layout.scored.push_back(number);
  }
  std::map<std::string, CsvLayout::Column> columns;
  for (const StepRef& step : all_steps_of(pack)) {
    columns[question_number({step})] = {step.lesson_index + 1, step.step().points};
  }
  for (; heading != found.end(); ++heading) {
    const std::size_t after_number = heading->find_first_not_of("0123456789.");
    if (after_number == 0 || heading->find(" · ") != after_number) {
      return std::nullopt;
    }
    layout.questions.push_back(columns[heading->substr(0, after_number)]);
  }
  return unmatched == fixed.end() ? std::optional(layout) : std::nullopt;
}

bool is_untouched_row(const CsvRow& row, const CsvLayout& layout, Language language) {
  const auto cell = [&row](std::size_t column) {
    return column < row.size() ? row[column] : "";
  };
  PupilReport pupil{.handed_in = cell(2) == msg("report.yes").in(language),
                    .lessons = std::vector<Totals>(layout.lessons)};
  std::size_t column = fixed_headings(language).size() + 2 * layout.scored.size();
  for (const auto& [lesson, worth] : layout.questions) {
    for (const Grade grade : grade_names.values()) {
      if (grade_name(grade).in(language) == cell(column)) {
        pupil.totals.add(pupil.answers.emplace_back(GradedAnswer{grade}), worth);
        pupil.lessons[lesson].add(pupil.answers.back(), worth);
      }
    }
    ++column;
  }
  pupil.totals.mistakes = parse_count(cell(7)).value_or(0);
  pupil.totals.hints = parse_count(cell(8)).value_or(0);
  CsvRow again = csv_row_of(pupil, layout.scored, language);
  again.resize(std::max(again.size(), row.size()));
  return again.size() == row.size() && std::equal(row.begin() + 2, row.end(), again.begin() + 2);
}

bool is_untouched_in(Language language, const std::vector<CsvRow>& rows, const Shared<Pack>& pack) {
  const std::optional<CsvLayout> layout = layout_of(rows.front(), pack, language);
  return layout && std::all_of(rows.begin() + 1, rows.end(), [&](const CsvRow& row) {
           return is_untouched_row(row, *layout, language);
         });
}

}  // namespace

std::vector<std::size_t> scored_lessons(const std::vector<LessonTotals>& lessons) {
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < lessons.size(); ++place) {
    const Lesson& lesson = *lessons[place].lesson;
    if (lesson.mode == Mode::Test || has_points(lesson)) {
      places.push_back(place);
    }
  }
  return places;
}

Message describe_first_time(const Report& report) {
  if (report.totals.asked == 0) {
    return msg("report.no-answers");
  }
  return msg("report.first-time")
      .with("percent", report.totals.percent())
      .with("right", report.totals.first_time)
      .with("asked", report.totals.asked);
}

Message describe_points(const Totals& totals) {
  return msg("report.points")
      .with("points", totals.points)
      .with("possible", totals.points_possible);
}

Message describe_points(const std::vector<LessonTotals>& lessons, const std::vector<Totals>& own) {
  const std::vector<std::size_t> scored = scored_lessons(lessons);
  std::vector<Message> marks;
  for (const std::size_t place : scored) {
    if (own[place].points_possible > 0) {
      const Message title = scored.size() > 1 ? title_of(*lessons[place].lesson) : Message();
      marks.push_back(Message::joined({title, describe_points(own[place])}, ": "));
    }
  }
  return Message::joined(std::move(marks), " · ");
}

Message describe_turnout(const Report& report) {
  return msg("report.turnout")
      .with("pupils", static_cast<int>(report.pupils.size() - report.missing().size()))
      .with("questions", static_cast<int>(report.questions.size()));
}

Message describe_missing(const Report& report) {
  std::vector<Message> names;
  for (const Pupil& pupil : report.missing()) {
    names.push_back(pupil.label());
  }
  if (names.empty()) {
    return report.has_class_list ? msg("report.none-missing") : Message();
  }
  return msg("report.missing")
      .with("count", static_cast<int>(names.size()))
      .with("names", Message::joined(names, ", "));
}

Message describe_progress(std::size_t done, std::size_t total) {
  return msg("report.progress")
      .with("done", static_cast<std::int64_t>(done))
      .with("total", static_cast<std::int64_t>(total));
}

Message grade_name(Grade grade) {
  return msg("report.grade." + grade_names.of(grade));
}

std::string question_number(const QuestionReport& question) {
  return std::to_string(question.ref.lesson_index + 1) + "." +
         std::to_string(question.ref.step_index + 1);
}

Message question_name(const QuestionReport& question) {
  const Step& step = question.ref.step();
  const Message title =
      step.title.empty() ? msg("step-type." + step.type().name) : Message::authored(step.title);
  return Message::joined({Message::literal(question_number(question)), title}, " · ");
}

Message describe_difficulty(const QuestionReport& question) {
  return msg("report.difficulty")
      .with("right", question.totals.first_time)
      .with("tried", question.totals.tried);
}

Message describe_commonest_wrong(const QuestionReport& question) {
  return msg("report.commonest")
      .with("count", question.commonest_wrong_pupils)
      .with("what", question.commonest_wrong.value().what);
}

Message describe_topic(const TopicReport& topic) {
  return msg("report.topic")
      .with("rule", topic_name(topic.topic))
      .with("wrong", topic.totals.with_mistakes)
      .with("tried", topic.totals.tried);
}

bool is_untouched_report(const std::vector<CsvRow>& rows, const Shared<Pack>& pack) {
  return !rows.empty() && std::any_of(all_languages.begin(), all_languages.end(),
                                      [&](auto each) { return is_untouched_in(each, rows, pack); });
}

std::string report_csv(const Report& report, Language language, Separator separator) {
  std::vector<CsvRow> rows{fixed_headings(language)};
  const std::vector<std::size_t> scored =
      report.has_points() ? scored_lessons(report.lessons) : std::vector<std::size_t>();
  for (const std::size_t place : scored) {
    const Lesson& lesson = *report.lessons[place].lesson;
    const std::optional<std::size_t> index = find_by_id(report.pack->lessons, lesson.id);
    const std::string number = index ? std::to_string(*index + 1) + ". " : "";
    for (std::string heading : points_headings(language)) {
      rows.front().push_back(heading.append(number).append(title_of(lesson).in(language)));
    }
  }
  for (const QuestionReport& question : report.questions) {
    rows.front().push_back(question_name(question).in(language));
  }
  for (const PupilReport& pupil : report.pupils) {
    rows.push_back(csv_row_of(pupil, scored, language));
    rows.back().resize(rows.front().size());
  }
  return write_csv(rows, separator);
}

}  // namespace mangala
