#include <doctest/doctest.h>

#include "tests/player/quizzes.hpp"

namespace mangala::test {
namespace {

const std::string two_tasks = pack_with_steps(R"(
    {"id": "a", "type": "task", "goal": {"type": "move", "pits": [1], "announced": true}},
    {"id": "b", "type": "task", "position": "start",
     "goal": {"type": "move", "pits": [2], "announced": true}})");

std::size_t deeds_of(Driver& player) {
  return player.app().context().workbook().log().answers_in("p").size();
}

}  // namespace

TEST_CASE("a double tap does once what a tap does, on every screen and in every window shape") {
  for (const view::Point size :
       {view::Point{360, 640}, view::Point{740, 330}, view::Point{1280, 800}}) {
    INFO(size.x);
    Driver once(quizzes());
    Driver twice(quizzes());
    const auto both = [&](const std::vector<std::string>& route) {
      for (const std::string& id : route) {
        once.tap(id);
        twice.double_tap(id);
        twice.wait(1);
        REQUIRE_MESSAGE(twice.controls().describe() == once.controls().describe(), id);
      }
    };
    once.resize(size.x, size.y);
    twice.resize(size.x, size.y);
    both({"continue", "option.2", "option.1", "continue", "option.1", "continue", "option.1",
          "continue", "lessons", "back", "play", "opponent.1", "start", "hole.S4", "hole.S1",
          "resign", "resign.south", "again"});
    CHECK(deeds_of(twice) == 4);
  }
}

TEST_CASE("a double tap on Continue takes no hint, and one on Skip ahead undoes nothing") {
  Driver player({load_pack(two_tasks)});
  player.tap("continue");
  player.touch("hole.S1");
  player.double_tap("skip");
  CHECK(player.text("headline") == "Play pit 1.");
  CHECK(player.text("status") == "Well done!");
  player.double_tap("continue");
  CHECK(player.text("headline") == "Play pit 2.");
  CHECK(deeds_of(player) == 1);
}

TEST_CASE("a key that is pressed twice in haste counts once") {
  Driver player(quizzes());
  player.tap("continue");
  for (const view::Input& key :
       {view::Input::typed("2"), view::Input::typed("1"), view::Input::of(view::Key::Enter)}) {
    player.send(key);
    player.wait(0.1);
    player.send(key);
  }
  CHECK(deeds_of(player) == 2);
  CHECK(player.text("headline") == "Question b");
}

}  // namespace mangala::test
