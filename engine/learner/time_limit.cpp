#include "learner/time_limit.hpp"

#include "base/stable_hash.hpp"
#include "lesson/question.hpp"

namespace mangala {

GivenAnswer clock_fact(const Pack& pack, const Lesson& lesson, TestClock clock) {
  // Last week's clock must not close the questions that a teacher has put in since.
  std::string essence = std::to_string(pack.edition) + (clock == TestClock::Waits ? " waits" : "");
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
  const GivenAnswer runs = clock_fact(pack, lesson, TestClock::Runs);
  const GivenAnswer waits = clock_fact(pack, lesson, TestClock::Waits);
  std::optional<std::int64_t> end;
  std::optional<std::int64_t> waiting_since;
  for (const GivenAnswer& answer : log.answers_in(pack.id)) {
    const bool is_own = answer.place == runs.place;
    if (is_own && answer.question == runs.question) {
      end = end ? *end + answer.time - waiting_since.value_or(answer.time)
                : answer.time + std::int64_t{60'000} * lesson.minutes.value();
    }
    // A wait that was left, and so never ended, earns nothing.
    const bool begins_wait = is_own && answer.question == waits.question;
    waiting_since = begins_wait ? std::optional(answer.time) : std::nullopt;
  }
  return end;
}

bool is_clock_fact(const GivenAnswer& answer) {
  return answer.mode == Mode::Test && std::holds_alternative<WentOn>(answer.deed) &&
         answer.place.ends_with('/');
}

bool is_timed(const Lesson& lesson) {
  return lesson.mode == Mode::Test && lesson.minutes.has_value();
}

}  // namespace mangala
