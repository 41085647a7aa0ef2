#include <doctest/doctest.h>

#include "lesson/question.hpp"
#include "pack/file.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

std::string id_of(const std::string& keys) {
  return question_at({load_pack(pack_with_steps(R"({"id": "s", )" + keys + "}"))}, {}).id;
}

}  // namespace

TEST_CASE("a task's id follows the rules, position and goal, and not the wording") {
  const std::string task = R"("type": "task", "goal": {"type": "gain", "stones": 1})";
  CHECK(id_of(task) == "86f5929a51e2c1fc");
  CHECK(id_of(task) ==
        id_of(task + R"(, "text": "Hello", "position": "start", "rules": "mangala")"));
  CHECK(id_of(task) == id_of(task + R"(, "replies": {"1": 5})"));
  CHECK(id_of(task) != id_of(task + R"(, "rules": "kalah")"));
  CHECK(id_of(task) != id_of(task + R"(, "position": "4,4,4,4,4,4/4,4,4,4,4,3 0-1 S")"));
  CHECK(id_of(task) !=
        id_of(R"("type": "task", "goal": {"type": "gain", "stones": 1, "moves": 2})"));
}

TEST_CASE("a quiz's id follows its words and choices, and neither their order nor the key") {
  const auto quiz = [](const std::string& words, const std::string& choices) {
    return id_of(R"("type": "quiz", "text": ")" + words + R"(", "choices": [)" + choices + "]");
  };
  const std::string usual =
      quiz("Where?", R"({"text": "Left"}, {"text": "Right", "correct": true})");
  CHECK(usual == quiz("Where? ", R"({"text": "Right", "correct": true}, {"text": "Left"})"));
  CHECK(
      usual ==
      quiz("Where?", R"({"text": "Left", "correct": true, "feedback": "Yes"}, {"text": "Right"})"));
  CHECK(usual != quiz("Whose?", R"({"text": "Left"}, {"text": "Right", "correct": true})"));
  CHECK(usual != quiz("Where?", R"({"text": "Top"}, {"text": "Right", "correct": true})"));
}

TEST_CASE("a translation added to a quiz changes no id") {
  const std::string rest =
      R"(, "type": "quiz", "choices": [{"text": "1"}, {"text": "2", "correct": true}])";
  CHECK(id_of(R"("text": "Kaç?")" + rest) ==
        id_of(R"("text": {"en": "How many?", "tr": "Kaç?"})" + rest));
}

TEST_CASE("the id of a selection follows what is to be found, and not the author's holes") {
  const std::string select = R"("type": "select", "text": "Your store", )";
  CHECK(id_of(select + R"("holes": ["S-store"])") == id_of(select + R"("holes": ["N-store"])"));
  CHECK(id_of(select + R"("holes": ["S4"])") != id_of(select + R"("find": "repeat-turn")"));
  CHECK(id_of(select + R"("holes": ["S4"])") !=
        id_of(R"("type": "select", "text": "Pit 4", "holes": ["S4"])"));
}

}  // namespace mangala::test
