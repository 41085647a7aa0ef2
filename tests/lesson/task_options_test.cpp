#include "lesson/answer_words.hpp"
#include "tests/support/sitting.hpp"

namespace mangala::test {
namespace {

std::string task_with(const std::string& board, const std::string& keys) {
  return R"({"id": "t", "type": "task", "position": ")" + board + R"(", )" + keys + "}";
}

std::string id_of_task(const std::string& step) {
  return question_at(steps_of(load_pack(pack_with_steps(step)), 0).front(), {}).id;
}

int version_of_task(const std::string& step) {
  return contains(save_pack(load_pack(pack_with_steps(step))), R"("version": 2)") ? 2 : 1;
}

const std::string chain_board = "1,0,0,0,3,1/1,1,1,1,0,1 0-0 S";
const std::string in_one_turn =
    task_with(chain_board, R"("goal": {"type": "gain", "stones": 3, "one_turn": true})");

/// Their pit 1 threatens to capture the four of pit 5.
const std::string threat_board = "2,2,3,0,4,0/2,0,4,6,0,6 13-6 S";
const std::string defence_goal = R"("goal": {"type": "defend", "stones": 1})";
const std::string own_refutation =
    task_with(threat_board, defence_goal + R"(, "asks_refutation": true)");

}  // namespace

TEST_CASE("a goal of one turn takes any number of moves, and fails when the turn passes") {
  Sitting pupil(in_one_turn);
  CHECK(english(pupil.view().prompt) ==
        "Add at least 3 stones to your store. Do it before the turn passes.");
  pupil.act("S1");
  CHECK(contains(pupil.feedback(), "The turn has passed to your opponent. You"));
  pupil.act("S6 S5 S6");
  CHECK(pupil.view().done);

  Sitting tested(in_one_turn, test_lesson);
  tested.act("S6 S1");
  CHECK(tested.view().done);
  CHECK(tested.grading().grade == Grade::NotSolved);
}

TEST_CASE("a goal that needs the turn to pass is refused, with the goal that works") {
  const std::string step =
      task_with("0,0,0,0,1,0/0,3,0,0,0,0 0-0 S",
                R"("goal": {"type": "rule", "rule": "repeat-turn", "one_turn": true})");
  const Problems problems = check_file(pack_with_steps(step), {});
  REQUIRE(problems.size() == 1);
  CHECK(
      english(problems[0].message) ==
      "The goal cannot be reached before the turn passes. If the turn may pass, it takes 2 moves.");
  CHECK(problems[0].better_goal == Goal{.type = GoalType::Rule, .moves = 2});
  CHECK(contains(
      error_of([] { prove({}, start_position({}), {.type = GoalType::Defend, .one_turn = true}); }),
      "one turn"));
}

TEST_CASE("only what changes the question changes its id, and each new key needs version 2") {
  const std::string gain = R"("goal": {"type": "gain", "stones": 3, "moves": 3)";
  const std::string move = R"("goal": {"type": "move", "pits": [5])";
  const std::string limited = task_with(chain_board, gain + R"(, "one_turn": true})");
  const std::string announced = task_with(chain_board, move + R"(, "announced": true})");
  CHECK(id_of_task(limited) != id_of_task(task_with(chain_board, gain + "}")));
  CHECK(id_of_task(announced) == id_of_task(task_with(chain_board, move + "}")));
  CHECK(id_of_task(own_refutation) == id_of_task(task_with(threat_board, defence_goal)));
  for (const std::string& step :
       {limited, announced, own_refutation, std::string(R"({"id": "s", "type": "setup"})"),
        std::string(R"({"id": "d", "type": "demo", "moves": [1], "stone_by_stone": true})")}) {
    CHECK(version_of_task(step) == 2);
  }
  CHECK(version_of_task(task_with(chain_board, gain + R"(, "one_turn": false})")) == 1);
}

TEST_CASE("a move goal names its pit only if the author says so") {
  const auto asked = [](const std::string& keys) {
    const Sitting pupil(task_with(chain_board, keys));
    return english(describe_question(question_at(pupil.session.current(), {})));
  };
  CHECK(asked(R"("goal": {"type": "move", "pits": [5]})") == "Find the right move.");
  CHECK(asked(R"("text": "Which is safe?", "goal": {"type": "move", "pits": [5]})") ==
        "Which is safe?");
  CHECK(asked(R"("goal": {"type": "move", "pits": [5, 6], "announced": true})") ==
        "Play pit 5 or 6.");
}

TEST_CASE("after a wrong move the learner finds the reply that spoils it, and tries again") {
  Sitting pupil(own_refutation);
  pupil.act("S1");
  CHECK(english(pupil.view().prompt) == "What would your opponent do now?");
  CHECK(pupil.board() == "1,3,3,0,4,0/2,0,4,6,0,6 13-6 N");
  CHECK(pupil.view().line.size() == 1);
  for (const char* const no_reply : {"S2", "N2", "N-store"}) {
    pupil.act(no_reply);
    CHECK(pupil.feedback().starts_with("Now you play for your opponent."));
  }
  pupil.act("hint N3");
  CHECK(contains(pupil.feedback(), "That would not break your defence."));
  CHECK(pupil.board() == "1,3,3,0,4,0/2,0,4,6,0,6 13-6 N");
  pupil.act("N1");
  CHECK(pupil.feedback().starts_with("You found it! Your opponent plays pit 1 and takes five"));
  CHECK(pupil.board() == threat_board);
  pupil.act("S5");
  CHECK(pupil.grading().grade == Grade::AfterMistakes);
  CHECK(pupil.grading().counted.mistakes() == 1);
  CHECK(pupil.grading().counted.hints() == 0);
}

TEST_CASE("whatever is tapped in the search for a reply, it ends, and costs one mistake") {
  Random random(4);
  int searches = 0;
  for (int round = 0; round < 90; ++round) {
    const std::string goal = random.pick(std::vector<std::string>{
        R"("defend", "stones": 2)", R"("gain", "stones": "max", "moves": 2)", R"("best")"});
    const Position start = random.position(preset("mangala"), 2);
    Sitting pupil(
        task_with(to_string(start), R"("asks_refutation": true, "goal": {"type": )" + goal + "}"));
    const Side learner = start.to_move().value();
    pupil.session.handle(Command::tap({learner, random.pick(legal_moves(start))}));
    if (pupil.view().mover == pupil.view().bottom) {
      continue;
    }
    INFO(goal, " ", to_string(start));
    ++searches;
    for (int taps = 0; pupil.view().mover != learner; ++taps) {
      REQUIRE(taps < 40);
      const Pit pit = random.pick(legal_moves(pupil.view().boards.front().position));
      pupil.session.handle(Command::tap({opponent(learner), pit}));
      REQUIRE(is_translated(pupil.view().feedback));
    }
    CHECK(pupil.board() == to_string(start));
    CHECK(pupil.grading().counted.deeds.size() == 1);
  }
  CHECK(searches >= 8);
}

TEST_CASE("the reply is shown after two misses, on request, and after a reload") {
  for (const char* const actions : {"S1 N3 N3", "S1 go", "S1"}) {
    Sitting pupil(own_refutation);
    pupil.act(actions);
    if (std::string_view(actions) == "S1") {
      pupil.reload();
    }
    CHECK(contains(pupil.feedback(), "Your opponent plays pit 1 and takes five"));
    CHECK(pupil.board() == threat_board);
    CHECK(pupil.view().mover == Side::South);
    CHECK(pupil.grading().counted.mistakes() == 1);
  }
}

TEST_CASE("a class is asked for the reply, but not a test, nor where no reply matters") {
  Sitting teacher(own_refutation, "", Viewer::Teacher);
  teacher.act("S1 go");
  CHECK(teacher.view().mover == Side::North);
  teacher.act("undo");
  CHECK(teacher.board() == threat_board);
  CHECK(teacher.view().mover == Side::South);

  Sitting tested(own_refutation, test_lesson);
  tested.act("S1");
  CHECK(tested.feedback() == "That is your answer. You can go on.");

  const std::string one_move = task_with(
      chain_board, R"("goal": {"type": "rule", "rule": "repeat-turn"}, "asks_refutation": true)");
  CHECK(only_problem(one_move) == "check.no-refutation");
  Sitting pupil(one_move);
  pupil.act("S1");
  CHECK(pupil.board() == chain_board);
}

}  // namespace mangala::test
