#include "classroom/report_words.hpp"

#include <algorithm>
#include <charconv>

namespace mangala {
namespace {

constexpr std::size_t columns_before_questions = 9;

CsvRow csv_headings(const Report& report, Language language) {
  CsvRow row;
  for (const std::string column : {"name", "number", "handed-in", "first-time", "questions",
                                   "percent", "solved", "mistakes", "hints"}) {
    row.push_back(msg("report.column." + column).in(language));
  }
  for (const QuestionReport& question : report.questions) {
    row.push_back(question_name(question).in(language));
  }
  if (report.has_points()) {
    row.insert(row.begin() + columns_before_questions,
               {msg("report.column.points").in(language),
                msg("report.column.points-possible").in(language)});
  }
  return row;
}

CsvRow csv_row_of(const PupilReport& pupil, Language language) {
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
  for (const GradedAnswer& answer : pupil.answers) {
    row.push_back(grade_name(answer.grade).in(language));
  }
  return row;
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

bool is_untouched_row(const CsvRow& row, Language language) {
  PupilReport pupil;
  const auto number = [&row](std::size_t column) {
    int value = 0;
    if (column < row.size()) {
      std::from_chars(row[column].data(), row[column].data() + row[column].size(), value);
    }
    return value;
  };
  for (std::size_t column = columns_before_questions; column < row.size(); ++column) {
    for (const Grade grade : grade_names.values()) {
      if (grade_name(grade).in(language) == row[column]) {
        pupil.answers.emplace_back().grade = grade;
        pupil.totals.first_time += grade == Grade::FirstTime ? 1 : 0;
      }
    }
  }
  pupil.handed_in = row.size() > 2 && row[2] == msg("report.yes").in(language);
  pupil.totals.asked = number(4);
  pupil.totals.solved = number(6);
  pupil.totals.mistakes = number(7);
  pupil.totals.hints = number(8);
  CsvRow again = csv_row_of(pupil, language);
  again.resize(std::max(again.size(), row.size()));
  return again.size() == row.size() && std::equal(row.begin() + 2, row.end(), again.begin() + 2);
}

std::string report_csv(const Report& report, Language language, Separator separator) {
  std::vector<CsvRow> rows{csv_headings(report, language)};
  for (const PupilReport& pupil : report.pupils) {
    CsvRow& row = rows.emplace_back(csv_row_of(pupil, language));
    if (report.has_points() && pupil.handed_in) {
      row.insert(
          row.begin() + columns_before_questions,
          {std::to_string(pupil.totals.points), std::to_string(pupil.totals.points_possible)});
    }
    row.resize(rows.front().size());
  }
  return write_csv(rows, separator);
}

}  // namespace mangala
