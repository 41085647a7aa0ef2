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

}  // namespace mangala::test
