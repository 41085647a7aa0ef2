#include "editor/core/line_step.hpp"

#include <imgui.h>

#include "lesson/steps/demo.hpp"
#include "lesson/steps/task.hpp"
#include "mangala/notation.hpp"

#include "lesson/question.hpp"
#include "match/tree_text.hpp"
#include "tests/editor/driver.hpp"
#include "tests/match/random_game.hpp"

namespace mangala::editor {

TEST_CASE(
    "a line on the analysis board becomes a demo or a task in one click, which undo takes back") {
  Driver editor;
  editor.click("welcome.new");
  editor.click("outline.add.demo");
  editor.click("tab.analyse");
  ImGui::SetClipboardText("mangala [0,0,0,1,2,1/1,0,0,1,5,0 23-14 S]: {Look} 6 {Again!} 5");
  for (const char* const id : {"menu", "type", "paste", "ok"}) {
    editor.click(std::string("learner.") + id);
    editor.wait(1);
  }
  CHECK(editor.text("line.state") == "The line: moves 1 to 2.");

  editor.click("line.demo");
  CHECK(to_string(editor.step().body.get<DemoStep>().moves) == "6 5");
  CHECK(editor.step().body.get<DemoStep>().captions == std::vector{Text::plain("Again!")});
  editor.click("line.task");
  CHECK(editor.step().body.get<TaskStep>().goal.value().goal == Goal{.moves = 2});
  CHECK(editor.step().text == Text::plain("Look"));
  CHECK(editor.document().lesson()->steps.size() == 3);
  editor.send(KeyTap::control('z'));
  CHECK(editor.document().lesson()->steps.size() == 2);
}

TEST_CASE("the analysis board's lines outlast the editor") {
  Driver editor;
  const auto open_board = [&editor] {
    for (const char* const id : {"welcome.new", "outline.add.demo", "tab.analyse"}) {
      editor.click(id);
    }
    editor.wait(1);
  };
  open_board();
  editor.click("learner.hole.S4");
  editor.wait(1);
  const std::string line = editor.text("line.state");
  CHECK(line.starts_with("The line"));
  editor.restart();
  open_board();
  CHECK(editor.text("line.state") == line);
}

TEST_CASE("a line starts where the board stands, unless that is its end") {
  const MoveTree tree = parse_tree("5 1 (2 3 {here} 4) 2");
  const MoveTree::Node inside = tree.follow(parse_moves("5 2"));
  CHECK(to_string(line_at(tree, inside).game.pits()) == "3 4");
  CHECK(line_at(tree, inside).comments == std::vector<std::string>{"", "here", ""});
  CHECK(to_string(line_at(tree, tree.end_of_line(inside)).game.pits()) == "5 2 3 4");
}

TEST_CASE("every task that is made of a line is sound, and its first move solves it") {
  test::Random random(6);
  int made = 0;
  for (int round = 0; round < 60; ++round) {
    const RuleSet rules = random.rules(6);
    const MoveTree tree(test::random_game(random, rules, random.position(rules, 2), 5));
    const std::optional<Step> task = task_of(line_at(tree, MoveTree::root), {200'000});
    if (!task) {
      continue;
    }
    ++made;
    INFO(tree_text(tree));
    const Pack pack{.id = "p", .lessons = {Lesson{.id = "l", .steps = {*task}}}};
    const StepPlan plan = question_at({pack, 0, 0}, {}).plan;
    REQUIRE(plan.playable);
    const std::vector<Pit> right = plan.proof.value().correct_moves;
    CHECK(std::count(right.begin(), right.end(), tree.at(1).move.pit) == 1);
    CHECK(right.size() < legal_moves(tree.start()).size());
  }
  CHECK(made > 15);
}

}  // namespace mangala::editor
