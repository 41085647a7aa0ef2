#include <nlohmann/json.hpp>

#include "base/mapped.hpp"
#include "classroom/report_words.hpp"
#include "cli/report_output.hpp"
#include "mangala/notation.hpp"

namespace mangala::cli {

Json with_totals(Json object, const Totals& totals) {
  object.update({{"right_first_time", totals.first_time},
                 {"asked", totals.asked},
                 {"percent", totals.percent()},
                 {"tried", totals.tried},
                 {"solved", totals.solved},
                 {"with_mistakes", totals.with_mistakes},
                 {"mistakes", totals.mistakes},
                 {"hints", totals.hints},
                 {"points", totals.points},
                 {"points_possible", totals.points_possible}});
  return object;
}

Json name_and_number(const Pupil& pupil) {
  return {{"name", pupil.name}, {"number", pupil.number}};
}

Json remarks_as_json(const std::vector<Remark>& remarks, Language language) {
  return mapped(remarks, [&](const Remark& each) {
    return Json{{"kind", remark_kind_names.of(each.kind)},
                {"source", each.source.in(language)},
                {"message", each.text.in(language)}};
  });
}

namespace {

std::string step_address(const QuestionReport& question) {
  return question.ref.place();
}

Json lesson_as_json(const LessonTotals& each) {
  return with_totals({{"lesson", each.lesson->id}, {"mode", mode_names.of(each.lesson->mode)}},
                     each.totals);
}

Json pupil_as_json(const PupilReport& pupil, const Report& report) {
  const std::vector<std::string> grades = mapped(
      pupil.answers, [](const GradedAnswer& answer) { return grade_names.of(answer.grade); });
  Json object = with_totals(name_and_number(pupil.pupil), pupil.totals);
  object["grades"] = grades;
  object["lessons"] = Json::array();
  for (std::size_t place = 0; place < pupil.lessons.size(); ++place) {
    object["lessons"].push_back(
        lesson_as_json({report.lessons[place].lesson, pupil.lessons[place]}));
  }
  return object;
}

Json question_as_json(const QuestionReport& question, Language language) {
  const std::vector<std::string> rules =
      mapped(question.topics, [](Topic topic) { return topic_names.of(topic); });
  Json object = {{"step", step_address(question)},
                 {"title", question_name(question).in(language)},
                 {"rules", rules}};
  if (const std::optional<WrongAnswer>& wrong = question.commonest_wrong) {
    object.update({{"wrong_answer", wrong->what.in(language)},
                   {"wrong_answer_pupils", question.commonest_wrong_pupils},
                   {"wrong_answer_position", to_string(wrong->board.position)},
                   {"wrong_answer_explanation", wrong->why.in(language)}});
    if (wrong->cause != nullptr) {
      object["wrong_answer_misconception"] = wrong->cause->name;
    }
  }
  return with_totals(object, question.totals);
}

}  // namespace

Json report_as_json(const Report& report, Language language) {
  std::vector<PupilReport> present = report.pupils;
  std::erase_if(present, [](const PupilReport& pupil) { return !pupil.handed_in; });
  const auto question = [&](const QuestionReport& each) {
    return question_as_json(each, language);
  };
  const auto address = [&](std::size_t index) {
    return step_address(report.questions[index]);
  };
  const auto rule = [](const TopicReport& each) {
    return with_totals({{"rule", topic_names.of(each.topic)}}, each.totals);
  };
  Json object = with_totals({{"pack", report.pack->id}}, report.totals);
  object.update(
      {{"missing", mapped(report.missing(), name_and_number)},
       {"pupils", mapped(present, [&](const auto& each) { return pupil_as_json(each, report); })},
       {"lessons", mapped(report.lessons, lesson_as_json)},
       {"steps", mapped(report.questions, question)},
       {"hardest", mapped(report.hardest, address)},
       {"rules", mapped(report.topics, rule)},
       {"remarks", remarks_as_json(report.remarks, language)}});
  return object;
}

}  // namespace mangala::cli
