#include "classroom/report_words.hpp"

#include <algorithm>
#include <map>

#include "base/letters.hpp"
#include "i18n/language.hpp"
#include "rules/notation.hpp"

namespace mangala {
namespace {

constexpr std::size_t columns_before_questions = 9;

CsvRow fixed_headings(bool has_points, Language language) {
  CsvRow row;
  for (const std::string column :
       {"name", "number", "handed-in", "first-time", "questions", "percent", "solved", "mistakes",
        "hints", "points", "points-possible"}) {
    row.push_back(msg("report.column." + column).in(language));
  }
  row.resize(has_points ? row.size() : columns_before_questions);
  return row;
}

CsvRow csv_row_of(const PupilReport& pupil, bool has_points, Language language) {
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
  if (has_points) {
    row.insert(row.end(), {std::to_string(totals.points), std::to_string(totals.points_possible)});
  }
  for (const GradedAnswer& answer : pupil.answers) {
    row.push_back(grade_name(answer.grade).in(language));
  }
  return row;
}

/// `worths` has the points of each of the last columns.
bool is_untouched_row(const CsvRow& row, const std::vector<int>& worths, bool has_points,
                      Language language) {
  const auto cell = [&row](std::size_t column) {
    return column < row.size() ? row[column] : "";
  };
  const std::size_t first = columns_before_questions + (has_points ? 2 : 0);
  PupilReport pupil{.handed_in = cell(2) == msg("report.yes").in(language)};
  for (std::size_t index = 0; index < worths.size(); ++index) {
    for (const Grade grade : grade_names.values()) {
      if (grade_name(grade).in(language) == cell(first + index)) {
        pupil.totals.add(pupil.answers.emplace_back(GradedAnswer{grade}), worths[index]);
      }
    }
  }
  pupil.totals.mistakes = parse_count(cell(7)).value_or(0);
  pupil.totals.hints = parse_count(cell(8)).value_or(0);
  CsvRow again = csv_row_of(pupil, has_points, language);
  again.resize(std::max(again.size(), row.size()));
  return again.size() == row.size() && std::equal(row.begin() + 2, row.end(), again.begin() + 2);
}

bool is_untouched_in(Language language, const std::vector<CsvRow>& rows, const Shared<Pack>& pack) {
  const CsvRow& found = rows.front();
  const bool has_points =
      found.size() > columns_before_questions &&
      found[columns_before_questions] == msg("report.column.points").in(language);
  const CsvRow fixed = fixed_headings(has_points, language);
  auto [unmatched, heading] = std::mismatch(fixed.begin(), fixed.end(), found.begin(), found.end());
  std::map<std::string, int> points;
  for (const StepRef& step : all_steps_of(pack)) {
    points[question_number({step})] = step.step().points;
  }
  std::vector<int> worths;
  for (; heading != found.end(); ++heading) {
    const std::size_t after_number = heading->find_first_not_of("0123456789.");
    if (after_number == 0 || heading->find(" · ") != after_number) {
      return false;
    }
    worths.push_back(points[heading->substr(0, after_number)]);
  }
  return unmatched == fixed.end() &&
         std::all_of(rows.begin() + 1, rows.end(), [&](const auto& row) {
           return is_untouched_row(row, worths, has_points, language);
         });
}

}  // namespace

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
  std::vector<CsvRow> rows{fixed_headings(report.has_points(), language)};
  for (const QuestionReport& question : report.questions) {
    rows.front().push_back(question_name(question).in(language));
  }
  for (const PupilReport& pupil : report.pupils) {
    rows.push_back(csv_row_of(pupil, report.has_points(), language));
    rows.back().resize(rows.front().size());
  }
  return write_csv(rows, separator);
}

}  // namespace mangala
