#include "classroom/live/overview.hpp"

#include <algorithm>

#include "base/mapped.hpp"
#include "classroom/history.hpp"

namespace mangala::live {
namespace {

std::vector<const Misconception*> misconceptions_still_held(const std::vector<Marked>& marks) {
  std::vector<const Misconception*> held;
  for (const Clue& clue : clues_in(mapped(marks, [](const Marked& each) { return &each; }))) {
    for (const Misconception* const each : clue.seen->ruled_out) {
      std::erase(held, each);
    }
    if (clue.cause != nullptr) {
      std::erase(held, clue.cause);
      held.insert(held.begin(), clue.cause);
    }
  }
  return held;
}

bool is_set_for_class(const StepRef& step, const Setting& setting) {
  if (setting.lesson.empty()) {
    return step.lesson().mode == Mode::Practice;
  }
  return step.lesson().id == setting.lesson &&
         (setting.way != Way::Together || step.step().id == setting.step);
}

std::string lesson_in_hand(const Headway& headway, const Answers& answers, const Setting& setting) {
  if (!setting.lesson.empty()) {
    return setting.lesson;
  }
  if (headway.step) {
    return headway.step->lesson().id;
  }
  const auto latest = std::find_if(answers.rbegin(), answers.rend(), [](const GivenAnswer& each) {
    return each.mode == Mode::Practice;
  });
  return latest == answers.rend() ? "" : latest->lesson();
}

}  // namespace

PupilMarks mark_pupil(const Shared<Pack>& pack, const Shared<Answers>& answers, Findings& findings,
                      Budget budget) {
  const Received result{.submission = {.pack = pack->id, .answers = *answers}};
  const MarkSheet sheet = mark_sheet(
      {.editions = {pack},
       .lessons = mapped(pack->lessons, [](const Shared<Lesson>& lesson) { return lesson->id; }),
       .pupils = {{.results = {&result}}},
       .budget = budget},
      findings);
  const std::vector<Marked>& marks = sheet.rows.front().marks;
  return {answers,
          mapped(marks,
                 [](const Marked& each) {
                   return QuestionMark{each.known->shared(), each.grade, each.attempts};
                 }),
          misconceptions_still_held(marks)};
}

Headway headway_of(const PupilView& pupil, const PupilMarks& marks, const RoomView& room,
                   std::int64_t quiet) {
  const Setting& setting = room.setting;
  Headway headway{pupil.place.empty() ? std::nullopt : find_step(room.pack, pupil.place)};
  const std::string lesson = lesson_in_hand(headway, *marks.answers, setting);
  const bool is_working = pupil.presence == Presence::Here && setting.way == Way::OwnPace;
  for (const QuestionMark& mark : marks.marks) {
    const StepRef& step = mark.question->ref;
    if (is_set_for_class(step, setting)) {
      ++headway.asked;
      headway.finished += mark.is_finished() ? 1 : 0;
    }
    if (step.lesson().id != lesson) {
      continue;
    }
    headway.lesson.push_back(&mark);
    const Attempt* const latest = mark.attempts.empty() ? nullptr : &mark.attempts.back();
    if (is_working && step.place() == pupil.place && (latest == nullptr || !latest->finished)) {
      headway.slips = latest == nullptr ? 0 : latest->mistakes() + latest->hints();
      headway.is_silent = !setting.is_paused && quiet >= silence_until_stuck;
    }
  }
  return headway;
}

}  // namespace mangala::live
