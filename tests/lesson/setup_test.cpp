#include "classroom/wrong_answer.hpp"
#include "learner/result_code.hpp"
#include "lesson/answer_words.hpp"
#include "lesson/wanted_board.hpp"
#include "pack/check.hpp"
#include "pack/file.hpp"
#include "rules/events.hpp"
#include "rules/position.hpp"
#include "rules/rule_set.hpp"
#include "tests/support/learner.hpp"
#include "tests/support/pupils.hpp"
#include "tests/support/sitting.hpp"

namespace mangala::test {
namespace {

const std::string opening_setup = R"({"id": "s", "type": "setup"})";
const std::string pairing_setup = R"({"id": "s", "type": "setup", "rule": "pairing"})";
const std::string whole_opening = "S1 S1 S1 S1 option-3 N1 N1 N1 N1 option-3";

}  // namespace

TEST_CASE("the opening is set up in eleven taps, and the lesson goes on from it") {
  Sitting pupil(R"({"id": "e", "type": "explain", "position": "1,0,0,0,0,0/1,0,0,0,0,0 0-0 N"},)" +
                opening_setup + R"(, {"id": "d", "type": "demo", "moves": [1]})");
  pupil.session.next();
  CHECK(pupil.board() == "0,0,0,0,0,0/0,0,0,0,0,0 0-0 S");
  pupil.act(whole_opening + " go");
  CHECK(pupil.view().tone == Tone::Right);
  CHECK(contains(pupil.feedback(), "48 stones"));
  CHECK(pupil.grading().grade == Grade::FirstTime);
  pupil.session.next();
  CHECK(pupil.board() == "4,4,4,4,4,4/4,4,4,4,4,4 0-0 S");
}

TEST_CASE("stones are taken out and undone, and none of that is an answer") {
  Sitting pupil(opening_setup);
  pupil.act("option-3");
  CHECK(pupil.feedback().starts_with("First put stones in one pit"));
  pupil.act("S2 S2 S2 option-2 S2 option-3 S-store");
  CHECK(pupil.board() == "2,2,2,2,2,2/0,0,0,0,0,0 0-0 S");
  CHECK(pupil.feedback() == "There is no stone to take out there.");
  pupil.act("undo undo");
  CHECK(pupil.board() == "0,3,0,0,0,0/0,0,0,0,0,0 0-0 S");
  CHECK(pupil.grading().grade == Grade::NotTried);
}

TEST_CASE("a wrong opening is told which holes have how many, once, and survives a reload") {
  Sitting pupil(opening_setup);
  pupil.act(whole_opening + " S-store option-2 N2 go go");
  const std::string objection =
      "Not quite. Too many: your store (with 1 stone). Too few: your opponent's pit 2 (with 3 "
      "stones).";
  CHECK(pupil.feedback() == objection);
  CHECK(pupil.view().boards.front().highlights.size() == 2);
  pupil.reload();
  CHECK(pupil.feedback() == objection);
  pupil.act("N2 option-2 S-store go");
  CHECK(pupil.grading().grade == Grade::AfterMistakes);
  CHECK(pupil.grading().counted.mistakes() == 1);
}

TEST_CASE("a wrong board is told what each move does, and a right one is shown its move") {
  Sitting pupil(pairing_setup);
  pupil.act("S1 S6 S6 S6 go");
  CHECK(pupil.feedback().starts_with("Both rows need stones"));
  CHECK(pupil.grading().grade == Grade::NotTried);
  pupil.act("N1 N1 N4 go");
  CHECK(pupil.feedback() ==
        "Not quite. For pairing, the last stone must make an opponent's pit even. From pit 1 it "
        "lands in your pit 2. From pit 6 it lands in your opponent's pit 1 and makes three. Three "
        "is odd, so nothing is taken.");
  pupil.act("N1 go");
  CHECK(pupil.feedback().starts_with("Pit 6 does it."));
  REQUIRE(pupil.view().line.size() == 1);
  CHECK(fired(pupil.view().line.front(), Rule::Pairing));
  CHECK(pupil.view().done);
}

TEST_CASE("a repeat turn that ends the game is not one") {
  Sitting pupil(R"({"id": "s", "type": "setup", "rule": "repeat-turn"})");
  pupil.act("S6 N1 go");
  CHECK(contains(pupil.feedback(), "But that ends the game"));
  pupil.act("S1 go");
  CHECK(pupil.view().done);
}

TEST_CASE("a test treats a right and a wrong board alike, and keeps the first") {
  Sitting right(pairing_setup, test_lesson);
  Sitting wrong(pairing_setup, test_lesson);
  right.act("S6 S6 S6 N1 N1 undo go");
  wrong.act("S6 S6 S6 N1 N1 go");
  for (Sitting* const pupil : {&right, &wrong}) {
    const std::string board = pupil->board();
    CHECK(pupil->session.take_beats().empty());
    pupil->reload();
    pupil->act("N1 undo retry go");
    CHECK(pupil->board() == board);
    CHECK(pupil->feedback() == "That is your answer. You can go on.");
    CHECK(pupil->view().line.empty());
    CHECK(pupil->view().boards.front().highlights.empty());
  }
  CHECK(right.grading().grade == Grade::FirstTime);
  CHECK(wrong.grading().grade == Grade::NotSolved);
  const Question question = question_at(wrong.session.current(), {});
  CHECK(english(describe_own_answer(question, wrong.grading().counted.deeds.back().deed)) ==
        "Your answer: your pits 0 0 0 0 0 3, your opponent's 2 0 0 0 0 0");
}

TEST_CASE("a board reaches the teacher in a result code, and is graded and explained there") {
  Sitting pupil(pairing_setup, test_lesson);
  pupil.act("S6 S6 S6 N1 N1 go");
  const StepRef& step = pupil.session.current();
  const std::string code = write_result_code(pupil.notebook.hand_in(*step.pack));
  const Question question = question_at(step, {});
  const Grading grading =
      grade(question, find_result_codes(code).at(0).submission.value().answers, {});
  REQUIRE(grading.counted.mistakes() == 1);
  const WrongAnswer wrong = explain_mistake(grading.counted.deeds.front(), question, {}, {});
  CHECK(is_translated(wrong.what));
  CHECK(to_string(wrong.board.position) == pupil.board());
  CHECK(contains(english(wrong.why), "Three is odd"));
}

TEST_CASE("a class sees no verdict until the teacher reveals it, and then its board mended") {
  Sitting teacher(pairing_setup, "", Viewer::Teacher);
  teacher.act("S6 S6 S6 N1 N1 N3 go");
  CHECK(teacher.feedback().empty());
  teacher.act("reveal");
  CHECK(teacher.view().tone == Tone::Wrong);
  CHECK(contains(teacher.feedback(), "Three is odd"));
  CHECK(to_string(teacher.view().line.at(0).before) == "0,0,0,0,0,3/1,0,1,0,0,0 0-0 S");
}

TEST_CASE("a stored board that could not have been set up is no answer") {
  const Shared<Pack> pack = load_pack(pack_with_steps(
      R"({"id": "s", "type": "setup", "rule": "castle", "position": "0,K/0,0 0-0 S",
          "rules": {"base": "kale", "pits": 2, "castle_last_pit": true}})"));
  const Question question = question_at(steps_of(pack, 0).front(), {});
  REQUIRE(question.is_marked());
  const auto judged = [&](const Deed& deed) {
    return judge_deed(question.ref.step(), question.plan, deed, {});
  };
  CHECK(judged(Placed{{3, 0, 0, 2, 0, 0}}).value().verdict == Verdict::Solved);
  for (const Deed& deed : std::vector<Deed>{
           Placed{{3, 1, 0, 2, 0, 0}}, Placed{{3, 0, 0, 2, 0}}, Placed{{3, 0, 255, 2, 0, 0}},
           Placed{{3, 0, -1, 2, 0, 0}}, Placed{{3, 0, 0, 0, 0, 0}}, Placed{}, Played{{Pit{1}}}}) {
    CHECK_FALSE(judged(deed).has_value());
  }
}

TEST_CASE("the check refuses a setup that cannot be done, or is done already") {
  const auto problem = [](const std::string& keys) {
    return only_problem(R"({"id": "s", "type": "setup", )" + keys + "}");
  };
  CHECK(problem(R"("rule": "pairing", "rules": "kalah")") == "check.setup-lacks-rule");
  CHECK(problem(R"("position": "start")") == "check.setup-done");
  CHECK(problem(R"("rule": "repeat-turn", "position": "start")") == "check.setup-done");
  CHECK(problem(R"("rules": "kale", "position": "K,0,0,0,0,0/0,0,0,0,0,0 0-0 S")") ==
        "check.setup-impossible");
  CHECK(problem(R"("position": "0,0/0,0 0-0 S")") == "position.wrong-pits");
  CHECK(problem(R"("rule": "pairing", "position": "start")").empty());
  CHECK(only_problem(opening_setup + R"(, {"id": "m", "type": "sow", "move": 1})", test_lesson) ==
        "check.gives-answer-away");
}

TEST_CASE("a rule that cannot be read is not taken for the opening, even in a pupil's copy") {
  const Pack pack = load_pack(pack_with_steps(R"({"id": "s", "type": "setup", "rule": "x"})"));
  for (const Shared<Pack> copy : {pack, pupils_copy(pack)}) {
    CHECK_FALSE(question_at(steps_of(copy, 0).front(), {}).is_marked());
  }
}

TEST_CASE("under any rules, the hint's board fires each rule that they have") {
  Random random(16);
  for (int round = 0; round < 60; ++round) {
    const RuleSet rules = random.rules(7);
    for (const Rule rule : rule_names.values()) {
      const Position start = round % 2 == 0 ? Position(rules.pits) : random.position(rules, 5);
      const bool has_castles =
          castles_owned(start, Side::South) + castles_owned(start, Side::North) > 0;
      if (!has_rule(rules, rule) || rules.pits < 2 || has_castles) {
        continue;
      }
      INFO("round ", round, " ", to_string(rule), " ", to_string(start));
      const WantedBoard wanted(rules, rule);
      const std::optional<Position> right = wanted.nearest_to(start);
      REQUIRE(right.has_value());
      CHECK_FALSE(pits_that_fire(rules, *right, rule).empty());
      if (wanted.can_judge(start) && !wanted.is_met_by(start)) {
        CHECK(is_translated(wanted.objection_to(start)));
      }
    }
  }
}

}  // namespace mangala::test
