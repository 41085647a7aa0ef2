#include <doctest/doctest.h>

#include "tests/player/quizzes.hpp"

namespace mangala::test {

TEST_CASE("a guest hands in a file and a code by touch on a phone") {
  for (const Language language : {Language::Turkish, Language::English}) {
    Driver player(quizzes(), nullptr, language);
    player.resize(360, 640);
    player.tap("continue");
    answer(player);
    player.tap("back");
    player.tap("hand-in");
    CHECK_FALSE(player.can_use("ok"));
    for (const char* const id : {"letter.3", "letter.0", "number", "digit.4", "digit.2", "ok",
                                 "mine", "result-save", "result-copy"}) {
      player.tap(id);
      CHECK(player.faults() == "");
    }
    REQUIRE(player.host().saved_files.size() == 1);
    CHECK(player.host().saved_files.begin()->first.starts_with("Ça-42-"));
    for (const std::string& bytes :
         {player.host().saved_files.begin()->second, player.host().clipboard}) {
      CHECK(reported(quizzes().front(), bytes) == "Ça (42): first-time not-tried not-tried");
    }
  }
}

TEST_CASE("handing in asks whose work it is, and another child hands in their own") {
  Driver player(quizzes());
  add_name(player, "Can", "7");
  player.tap("continue");
  answer(player);
  player.tap("back");
  player.tap("hand-in");
  CHECK(player.text("title") == "Are you Can (7)?");
  player.tap("not-me");
  player.tap("new-profile");
  player.give_name("Ece");
  CHECK(player.text("result-pupil") == "Ece");
  CHECK(contains(player.text("result-about"), "not answered any"));
}

TEST_CASE("an older window hands in what a newer one has done") {
  MemoryStorage disk;
  Driver older(quizzes(), &disk);
  add_name(older, "Can");
  older.tap("pack.p");
  older.tap("hand-in");
  older.tap("me");
  Driver newer(quizzes(), &disk);
  newer.choose("Can");
  newer.tap("continue");
  answer(newer, false);
  older.tap("result-copy");
  CHECK(reported(quizzes().front(), older.host().clipboard) ==
        "Can: after-mistakes not-tried not-tried");
}

TEST_CASE("handing in says that a file is saved or a code copied only if it is") {
  Driver player(quizzes());
  add_name(player, "Can");
  player.tap("pack.p");
  player.tap("hand-in");
  player.press(view::Key::Enter);
  player.host().can_save = false;
  player.press(view::Key::Enter);
  CHECK(contains(player.text("result-status"), "copy the code instead"));
  player.tap("result-copy");
  CHECK(contains(player.text("result-status"), "could not be copied"));
}

TEST_CASE("Tab goes from the name to the number and back, however the name was typed") {
  for (const bool by_touch : {false, true}) {
    Driver player;
    player.tap("pack.mangala");
    player.tap("hand-in");
    by_touch ? player.tap("letter.0") : player.type("A");
    player.press(view::Key::Tab);
    player.type("12");
    player.tap("digit.3");
    player.press(view::Key::ShiftTab);
    player.type("li");
    CHECK(player.text("name") == "Ali");
    CHECK(player.text("number") == "123");
    player.press(view::Key::Enter);
    player.type("4");
    player.press(view::Key::Enter);
    CHECK(contains(player.text("result-pupil"), "Ali (1234)"));
  }
}

}  // namespace mangala::test
