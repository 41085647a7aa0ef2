#include "lesson/steps/demo.hpp"
#include "lesson/steps/setup.hpp"
#include "lesson/steps/task.hpp"
#include "tests/editor/driver.hpp"

namespace mangala::editor {

TEST_CASE("a new setup step is sound at once, and is refused once its board is the answer") {
  Driver author;
  author.click("welcome.new");
  author.click("overview.add.setup");
  CHECK(author.text("setup.notation") == "0,0,0,0,0,0/0,0,0,0,0,0 0-0 S");
  CHECK(author.has("problems.none"));
  author.click("setup.opening");
  CHECK_FALSE(author.has("problems.none"));
  author.choose("step.rule", "pairing");
  CHECK(author.step().body.get<SetupStep>().rule == Rule::Pairing);
  CHECK(author.has("problems.none"));
}

TEST_CASE("the forms set a demo's pauses, a goal's one turn and a task's refutation") {
  Driver author;
  author.click("welcome.new");
  author.click("overview.add.task");
  const auto task = [&] {
    return author.step().body.get<TaskStep>();
  };
  author.click("step.goal.one-turn");
  CHECK(task().goal->goal == Goal{.type = GoalType::Gain, .one_turn = true});
  CHECK_FALSE(author.has("step.goal.moves.more"));
  author.click("step.goal.one-turn");
  CHECK(task().goal->goal == Goal{.type = GoalType::Gain, .moves = 2});
  author.click("step.goal.one-turn");
  author.choose("step.goal", "move");
  author.click("step.goal.announced");
  CHECK(task().goal->goal == Goal{.type = GoalType::Move, .pits = {Pit{1}}, .announced = true});
  author.click("step.asks_refutation");
  CHECK(task().asks_refutation);

  author.click("outline.add-step");
  author.click("add.demo");
  author.click("step.stone_by_stone");
  CHECK(author.step().body.get<DemoStep>().stone_by_stone);
}

}  // namespace mangala::editor
