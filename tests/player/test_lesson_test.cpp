#include <doctest/doctest.h>

#include "tests/player/quizzes.hpp"

namespace mangala::test {
namespace {

const std::string test_mode = R"("mode": "test",)";

/// From the home screen.
void sit_test(Driver& player) {
  player.tap("pack.p");
  player.tap("lesson.l");
  player.tap("me");
}

void answer_in_test(Driver& player, int option) {
  player.tap("option." + std::to_string(option));
  player.tap("continue");
}

}  // namespace

TEST_CASE("a test is sat under a name, once, and tells only what was answered") {
  const Shared<Pack> full = quizzes(test_mode).front();
  Driver player({pupils_copy(*full)});
  player.tap("continue");
  player.give_name("Can");
  player.tap("option.2");
  CHECK(player.text("feedback") == "That is your answer. You can go on.");
  CHECK_FALSE(player.can_use("option.2"));
  CHECK_FALSE(player.shows("retry"));

  player.app().show_pack(player.app().context().library().packs().front(), "l/a");
  player.settle();
  CHECK(player.text("title") == "Are you Can?");
  player.tap("me");
  CHECK(player.text("headline") == "Question b");
  answer_in_test(player, 1);
  answer_in_test(player, 1);
  CHECK(player.text("verdict") == "You have finished the test.");
  CHECK(player.text("answer.1.question") == "Step 1: Question a");
  CHECK(player.text("answer.1.text") == "Your answer: No");
  CHECK_FALSE(player.can_use("answer.1"));
  CHECK(player.faults() == "");
  CHECK(reported(full, player.hand_in()) == "Can: not-solved first-time first-time");

  player.tap("lessons");
  player.tap("back");
  CHECK_FALSE(player.shows("review"));
  CHECK(player.text("pack.p.stars") == "0 / 0");
  player.tap("class-mode");
  player.tap("pack.p");
  player.tap("lesson.l");
  CHECK(contains(player.text("notice"), "do not open in class mode"));
}

TEST_CASE("a test that shows its answers does so at the end, and practice then changes no mark") {
  Driver player(quizzes(test_mode + R"("show_answers": true,)"));
  add_name(player, "Can");
  sit_test(player);
  answer_in_test(player, 2);
  player.tap("back");
  player.tap("back");
  CHECK_FALSE(player.shows("review"));
  sit_test(player);
  answer_in_test(player, 1);
  answer_in_test(player, 1);
  CHECK(player.text("answer.1") == "Step 1: Wrong · Question a");
  CHECK(player.text("answer.1.text") == "Your answer: No\nA right answer: Yes");
  player.tap("answer.1");
  answer(player);
  CHECK(contains(player.text("score"), "2 of 3"));
}

TEST_CASE("a test that was failed in one window cannot be passed in another") {
  MemoryStorage disk;
  Driver first(quizzes(test_mode), &disk);
  add_name(first, "Can");
  sit_test(first);
  Driver second(quizzes(test_mode), &disk);
  second.choose("Can");
  sit_test(second);
  for (int step = 0; step < 3; ++step) {
    answer_in_test(first, 2);
  }
  second.tap("option.1");
  for (int step = 0; step < 3; ++step) {
    CHECK_FALSE(second.shows("option.1"));
    second.tap("continue");
  }
  CHECK(reported(quizzes(test_mode).front(), second.hand_in()) ==
        "Can: not-solved not-solved not-solved");
}

TEST_CASE("a test's changed question is sat again, and so is practice that has become a test") {
  MemoryStorage disk;
  Driver practising(quizzes(), &disk);
  add_name(practising, "Can");
  practising.tap("continue");
  answer(practising);

  Driver player(quizzes(test_mode), &disk);
  player.choose("Can");
  sit_test(player);
  for (int step = 0; step < 3; ++step) {
    answer_in_test(player, 1);
  }
  std::string changed = three_quizzes(test_mode);
  changed.replace(changed.find("Question b"), 8, "Riddle");
  Driver next_day({load_pack(changed)}, &disk);
  next_day.choose("Can");
  CHECK(next_day.text("pack.p.progress") == "2 of 3 steps");
  sit_test(next_day);
  CHECK(next_day.text("headline") == "Riddle b");
}

TEST_CASE("a timed test's clock starts when asked, runs through a restart, and then closes it") {
  const std::string timed = test_mode + R"("minutes": 10, "show_answers": true,)";
  MemoryStorage disk;
  Driver player(quizzes(timed), &disk);
  add_name(player, "Can");
  sit_test(player);
  CHECK(contains(player.text("notice"), "You have 10 minutes."));
  player.tap("not-yet");
  player.host().milliseconds += 3'600'000;
  player.tap("lesson.l");
  player.tap("me");
  player.tap("start");
  CHECK(player.text("time-left") == "10:00");
  CHECK(player.faults_in_every_look() == "");
  answer_in_test(player, 1);

  Driver again(quizzes(timed), &disk);
  again.host().milliseconds = player.host().milliseconds + 570'000;
  again.choose("Can");
  sit_test(again);
  CHECK(again.text("headline") == "Question b");
  CHECK(again.text("time-left") == "0:30");
  again.tap("steps");
  CHECK(again.text("time-left") == "0:30");
  again.tap("close");
  again.host().milliseconds += 31'000;
  again.wait(1);
  CHECK(again.text("title") == "Time is up");
  again.tap("ok");
  CHECK(contains(again.text("score"), "1 of 3"));
  CHECK_FALSE(contains(again.text("answer.3.question"), "Wrong"));
  CHECK(again.text("answer.3.text") == "You did not answer this.\nA right answer: Yes");
  CHECK(reported(quizzes(timed).front(), again.hand_in()) == "Can: first-time not-tried not-tried");

  SUBCASE("and setting the clock back does not open it again") {
    Driver early(quizzes(timed), &disk);
    early.choose("Can");
    sit_test(early);
    CHECK(contains(early.text("score"), "1 of 3"));
  }
  SUBCASE("but a question that is new has a clock of its own") {
    std::string changed = three_quizzes(timed);
    changed.replace(changed.find("Question b"), 8, "Riddle");
    Driver next_week({load_pack(changed)}, &disk);
    next_week.choose("Can");
    sit_test(next_week);
    next_week.tap("start");
    CHECK(next_week.text("headline") == "Riddle b");
    next_week.host().milliseconds += 59'000;
    next_week.wait(1);
    CHECK(next_week.text("time-left") == "9:00");
  }
}

TEST_CASE("a pupil's own board and order come back after a restart, until time closes a task") {
  const std::vector<Shared<Pack>> packs{load_pack(pack_with_steps(
      R"({"id": "t", "type": "task", "position": "0,6,1,4,1,7/2,6,0,1,2,2 9-7 S", "points": 4,
          "goal": {"type": "rule", "rule": "repeat-turn", "times": 2, "moves": 2}})",
      test_mode + R"("own_boards": true, "shuffle": true, "minutes": 1,)"))};
  const auto row = [](const Driver& player) {
    std::vector<int> stones;
    for (int pit = 1; pit <= 6; ++pit) {
      stones.push_back(player.stones("S" + std::to_string(pit)));
    }
    return stones;
  };
  MemoryStorage disk;
  Driver player(packs, &disk);
  add_name(player, "Can");
  sit_test(player);
  player.tap("start");
  CHECK(player.text("place") == "1 of 1 · for 4 points");
  CHECK(player.faults_in_every_look() == "");
  const std::vector<int> dealt = row(player);
  CHECK(dealt != std::vector{0, 6, 1, 4, 1, 7});
  const auto filled = std::find_if(dealt.begin(), dealt.end(), [](int each) { return each > 0; });
  player.tap("hole.S" + std::to_string(filled - dealt.begin() + 1));

  Driver again(packs, &disk);
  again.choose("Can");
  sit_test(again);
  CHECK(row(again) == row(player));
  again.host().milliseconds += 61'000;
  again.wait(1);
  again.tap("ok");
  CHECK(again.text("verdict") == "You have finished the test.");
  CHECK(reported(packs.front(), again.hand_in()) == "Can: not-solved");
}

TEST_CASE("when time is up, what is chosen counts, and a test with no answer has still been sat") {
  const std::vector<Shared<Pack>> packs{load_pack(pack_with_steps(
      R"({"id": "s", "type": "select", "find": "repeat-turn"})", test_mode + R"("minutes": 1,)"))};
  for (const bool chooses : {true, false}) {
    Driver player(packs);
    add_name(player, "Can");
    sit_test(player);
    player.tap("start");
    if (chooses) {
      player.tap("hole.S4");
    }
    player.host().milliseconds += 61'000;
    player.wait(1);
    player.tap("ok");
    Inbox inbox;
    inbox.add({}, player.hand_in());
    player.tap("hand-in");
    player.tap("me");
    player.tap("result-copy");
    inbox.add({}, player.host().clipboard);
    const Report report = make_report(packs.front(), inbox);
    CHECK(report.pupils.at(0).answers.at(0).grade ==
          (chooses ? Grade::FirstTime : Grade::NotTried));
    REQUIRE(report.remarks.size() == 1);
    CHECK(report.remarks.front().kind == RemarkKind::Duplicate);
  }
}

TEST_CASE("an unanswered question on the pupil's own board is not given the author's key") {
  Driver player({load_pack(
      pack_with_steps(R"({"id": "p", "type": "predict", "move": 5, "ask": "landing"})",
                      test_mode + R"("minutes": 1, "own_boards": true, "show_answers": true,)"))});
  add_name(player, "Can");
  sit_test(player);
  player.tap("start");
  player.host().milliseconds += 61'000;
  player.wait(1);
  player.tap("ok");
  CHECK(player.text("answer.1.text") == "You did not answer this.");
}

TEST_CASE("the clock waits while a question is being prepared, and a restart remembers that") {
  const std::string timed = test_mode + R"("minutes": 10,)";
  MemoryStorage disk;
  Driver player(quizzes(timed), &disk);
  add_name(player, "Can");
  sit_test(player);
  player.tap("start");
  player.tap("option.1");
  player.wait(1);
  player.host().holds_jobs = true;
  player.touch("continue");
  player.wait(0.5);
  player.wait(0.5);
  const std::string before = player.text("time-left");
  player.host().milliseconds += 300'000;
  player.wait(0.1);
  CHECK(player.text("time-left") == before);
  player.host().holds_jobs = false;
  player.host().run_held_jobs();
  player.settle();
  CHECK(player.text("headline") == "Question b");

  Driver again(quizzes(timed), &disk);
  again.host().milliseconds = player.host().milliseconds;
  again.choose("Can");
  sit_test(again);
  CHECK(again.text("time-left").starts_with("9:"));
}

}  // namespace mangala::test
