#include "classroom/report_words.hpp"

namespace mangala {
namespace {

CsvRow csv_headings(const Report& report, Language language) {
  CsvRow row;
  for (const std::string column : {"name", "number", "handed-in", "first-time", "questions",
                                   "percent", "solved", "mistakes", "hints"}) {
    row.push_back(msg("report.column." + column).in(language));
  }
  for (const QuestionReport& question : report.questions) {
    row.push_back(question_name(question).in(language));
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

std::string report_csv(const Report& report, Language language, Separator separator) {
  std::vector<CsvRow> rows{csv_headings(report, language)};
  for (const PupilReport& pupil : report.pupils) {
    rows.push_back(csv_row_of(pupil, language));
    rows.back().resize(rows.front().size());
  }
  return write_csv(rows, separator);
}

}  // namespace mangala
