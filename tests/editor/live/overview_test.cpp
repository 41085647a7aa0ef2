#include "classroom/live/overview.hpp"

#include "classroom/findings.hpp"
#include "platform/files.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/pupils.hpp"
#include "tests/support/simulated_class.hpp"

namespace mangala::live {
namespace {

TEST_CASE(
    "the live grid gives each answer the gradebook's grade, and finds what a pupil believes") {
  const Shared<Pack> pack = load_pack_file(test::source_file("lessons/mangala.json"));
  test::SimulatedClass simulated({{.pupil = {"Ada"}},
                                  {.pupil = {"Bora"}, .beliefs = {{"no-stone-left"}}},
                                  {.pupil = {"Ece"}, .slip_percent = 40}});
  ClassRecord record = simulated.empty_record();
  const Assignment assignment{.editions = {pack}, .lessons = {"sowing"}, .time = test::in_week(0)};
  simulated.set(record, assignment);
  const auto findings = make_findings();
  std::vector<PupilMarks> all;
  for (const PupilRecord& pupil : record.pupils) {
    all.push_back(mark_pupil(pack, pupil.results.at(0).received.submission.answers, *findings, {}));
    const auto in_book = answers_of(pupil, assignment, {.findings = findings});
    REQUIRE(in_book.size() >= 3);
    for (const AnsweredQuestion& answer : in_book) {
      const auto mark =
          std::find_if(all.back().marks.begin(), all.back().marks.end(), [&](const auto& each) {
            return each.question->ref.place() == answer.question.ref.place();
          });
      REQUIRE(mark != all.back().marks.end());
      CHECK(mark->grade == answer.grade);
    }
  }
  CHECK(all[0].misconceptions.empty());
  CHECK(all[1].misconceptions == std::vector{find_misconception("no-stone-left")});
}

TEST_CASE("a pupil is stuck after two slips or a long silence at the question that they are on") {
  RoomView room{.pack = test::example_course(), .setting = {Way::OwnPace, "repeat-turn"}};
  PupilView pupil{.presence = Presence::Here, .place = "repeat-turn/where"};
  Findings findings;
  PupilMarks marks;
  const auto after = [&](const std::string& actions, std::int64_t quiet = 0) {
    marks = mark_pupil(room.pack, test::submission_after({"Ali"}, {{"where", actions}}).answers,
                       findings, {});
    return headway_of(pupil, marks, room, quiet);
  };
  CHECK_FALSE(after("S1").is_stuck());
  CHECK(after("S1 S2").is_stuck());
  CHECK(after("S1 hint").is_stuck());
  CHECK(after("S1", silence_until_stuck).is_stuck());
  const Headway solved = after("S1 S2 S-store", silence_until_stuck);
  CHECK_FALSE(solved.is_stuck());
  CHECK(solved.finished == 1);
  CHECK(solved.asked == 5);

  room.setting.is_paused = true;
  CHECK_FALSE(after("S1", silence_until_stuck).is_stuck());
  room.setting = {Way::OwnPace};
  CHECK(after("S1").asked == 6);
  pupil.place = "repeat-turn/intro";
  CHECK_FALSE(after("S1 S2", silence_until_stuck).is_stuck());
  pupil.place = "no/such";
  CHECK_FALSE(after("S1 S2").step.has_value());
}

}  // namespace
}  // namespace mangala::live
