#include <set>

#include "classroom/report_words.hpp"
#include "learner/result_code.hpp"
#include "lesson/deal.hpp"
#include "pack/file.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/pupils.hpp"

namespace mangala {
namespace {

Shared<Pack> test_on_own_boards(const std::string& keys = R"("own_boards": true,)") {
  return load_pack(test::pack_with_steps(
      R"({"id": "where", "type": "predict", "position": "start", "move": 5, "ask": "landing", "points": 2},
         {"id": "again", "type": "task", "position": "2,0,1,4,6,3/2,3,4,1,2,4 8-8 S",
          "goal": {"type": "rule", "rule": "repeat-turn"}, "points": 5})",
      R"("mode": "test",)" + keys));
}

/// On a pupil's copy, gives the answers that are right on the boards of `model`.
void sit_as(test::Notebook& pupil, const test::Notebook& model, const Shared<Pack>& pack) {
  InlineRunner runner;
  const Shared<Pack> copy = pupils_copy(*pack);
  Session session(steps_of(copy, 0), runner,
                  {.sheet = &pupil.workbook, .pupil = pupil.workbook.profile().id});
  for (const StepRef& ref : steps_of(copy, 0)) {
    const Question seen = dealt_to(model.workbook.profile().id, question_at(ref, {}), {});
    const Move& move = seen.plan.moves.front();
    session.handle(Command::tap(seen.plan.proof ? Hole(move.mover, move.pit) : move.landing));
    session.jump_to(session.index() + 1);
  }
}

Report report_of_class(const Shared<Pack>& pack, bool copies) {
  const test::Notebook model({"Ece", "100"});
  Inbox inbox;
  for (int number = 1; number <= 20; ++number) {
    test::Notebook pupil({"Pupil", std::to_string(number)});
    sit_as(pupil, copies ? model : pupil, pack);
    const Submission result = pupil.hand_in(*pack);
    inbox.add({}, number % 2 == 0 ? write_result_file(result) : write_result_code(result));
  }
  return make_report(pack, inbox);
}

}  // namespace

TEST_CASE("each pupil is marked on their own board, and the report has one question for them all") {
  const Report honest = report_of_class(test_on_own_boards(), false);
  REQUIRE(honest.questions.size() == 2);
  CHECK(honest.remarks.empty());
  CHECK(honest.totals.first_time == 40);
  CHECK(test::english(describe_points(honest.pupils.front().totals)) == "7/7 points");

  CHECK(report_of_class(test_on_own_boards(""), true).totals.first_time == 40);
  const Report copied = report_of_class(test_on_own_boards(), true);
  CHECK(copied.totals.first_time < 16);
  std::set<std::string> boards;
  for (const PupilReport& pupil : copied.pupils) {
    const auto right = [&](std::size_t index) {
      return pupil.answers[index].grade == Grade::FirstTime ? 1 : 0;
    };
    CHECK(pupil.totals.points == 2 * right(0) + 5 * right(1));
    CHECK(pupil.totals.points_possible == 7);
    for (const Mistake& wrong : pupil.answers.front().wrong_answers) {
      CHECK(boards.insert(wrong.key).second);
    }
  }
}

TEST_CASE("marks stand when the teacher turns own boards off afterwards, and follow new points") {
  test::Notebook pupil;
  sit_as(pupil, pupil, test_on_own_boards());
  Inbox inbox;
  inbox.add({}, write_result_file(pupil.hand_in(*test_on_own_boards())));
  StepRef changed{test_on_own_boards("")};
  Step step = changed.step();
  step.points = 10;
  const Report report = make_report(changed.with_step(step).pack, inbox);
  CHECK(report.totals.points == 15);
  const std::string csv = report_csv(report, Language::English, Separator::Comma);
  CHECK(test::contains(csv, "Hints,Points: 1. "));
  CHECK(test::contains(csv, "2,2,100,2,0,0,15,15,"));
}

}  // namespace mangala
