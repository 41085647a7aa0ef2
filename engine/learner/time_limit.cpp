#include "learner/time_limit.hpp"

#include "base/stable_hash.hpp"
#include "lesson/question.hpp"

namespace mangala {

GivenAnswer start_of_sitting(const Pack& pack, const Lesson& lesson) {
  // Last week's clock must not close the questions that a teacher has put in since.
  std::string essence = std::to_string(pack.edition);
  for (const Shared<Step>& step : lesson.steps) {
    essence += set_essence({step->id, step->position.value_or(""), authors_ask(*step)});
  }
  return {lesson.id + "/", stable_hash(essence), Mode::Test};
}

std::optional<std::int64_t> end_of_sitting(const Pack& pack, const Lesson& lesson,
                                           const AnswerLog& log) {
  if (!is_timed(lesson)) {
    return std::nullopt;
  }
  const GivenAnswer start = start_of_sitting(pack, lesson);
  for (const GivenAnswer& answer : log.answers_in(pack.id)) {
    if (answer.place == start.place && answer.question == start.question) {
      return answer.time + std::int64_t{60'000} * lesson.minutes.value();
    }
  }
  return std::nullopt;
}

bool is_timed(const Lesson& lesson) {
  return lesson.mode == Mode::Test && lesson.minutes.has_value();
}

}  // namespace mangala
