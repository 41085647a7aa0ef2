#include "base/mapped.hpp"
#include "classroom/report_words.hpp"
#include "cli/report_output.hpp"
#include "mangala/notation.hpp"

namespace mangala::cli {
namespace {

JsonObject with_totals(JsonObject object, const Totals& totals) {
  return object.number("right_first_time", totals.first_time)
      .number("asked", totals.asked)
      .number("percent", totals.percent())
      .number("tried", totals.tried)
      .number("solved", totals.solved)
      .number("with_mistakes", totals.with_mistakes)
      .number("mistakes", totals.mistakes)
      .number("hints", totals.hints);
}

JsonObject name_and_number(const Pupil& pupil) {
  return JsonObject().string("name", pupil.name).string("number", pupil.number);
}

std::string step_address(const QuestionReport& question) {
  return question.ref.place();
}

JsonObject pupil_as_json(const PupilReport& pupil) {
  const std::vector<std::string> grades = mapped(
      pupil.answers, [](const GradedAnswer& answer) { return grade_names.of(answer.grade); });
  return with_totals(name_and_number(pupil.pupil), pupil.totals).strings("grades", grades);
}

JsonObject question_as_json(const QuestionReport& question, Language language) {
  const std::vector<std::string> rules =
      mapped(question.topics, [](Topic topic) { return topic_names.of(topic); });
  JsonObject object;
  object.string("step", step_address(question))
      .string("title", question_name(question).in(language))
      .strings("rules", rules);
  if (const std::optional<WrongAnswer>& wrong = question.commonest_wrong) {
    object.string("wrong_answer", wrong->what.in(language))
        .number("wrong_answer_pupils", question.commonest_wrong_pupils)
        .string("wrong_answer_position", to_string(wrong->board.position))
        .string("wrong_answer_explanation", wrong->why.in(language));
  }
  return with_totals(object, question.totals);
}

}  // namespace

JsonObject report_as_json(const Report& report, Language language) {
  std::vector<PupilReport> present = report.pupils;
  std::erase_if(present, [](const PupilReport& pupil) { return !pupil.handed_in; });
  const auto question = [&](const QuestionReport& each) {
    return question_as_json(each, language);
  };
  const auto address = [&](std::size_t index) {
    return step_address(report.questions[index]);
  };
  const auto rule = [](const TopicReport& each) {
    return with_totals(JsonObject().string("rule", topic_names.of(each.topic)), each.totals);
  };
  const auto remark = [&](const Remark& each) {
    return JsonObject()
        .string("kind", remark_kind_names.of(each.kind))
        .string("source", each.source.in(language))
        .string("message", each.text.in(language));
  };
  return with_totals(JsonObject().string("pack", report.pack->id), report.totals)
      .objects("missing", mapped(report.missing(), name_and_number))
      .objects("pupils", mapped(present, pupil_as_json))
      .objects("steps", mapped(report.questions, question))
      .strings("hardest", mapped(report.hardest, address))
      .objects("rules", mapped(report.topics, rule))
      .objects("remarks", mapped(report.remarks, remark));
}

}  // namespace mangala::cli
