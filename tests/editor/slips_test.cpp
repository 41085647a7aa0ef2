#include <imgui.h>

#include "editor/core/commands.hpp"
#include "lesson/steps/demo.hpp"
#include "mangala/notation.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/editor/driver.hpp"
#include "tests/editor/random_edits.hpp"
#include "tests/support/pictures.hpp"

// What a teacher does in haste must lose no work and give no answer away.

namespace mangala::editor {
namespace {

struct Hasty : Driver {
  using Driver::Driver;

  void open_steps(const std::string& steps, Mode mode = Mode::Practice) {
    Pack pack = load_pack(test::pack_with_steps(steps));
    Lesson lesson = *pack.lessons[0];
    lesson.mode = mode;
    pack.lessons[0] = lesson;
    write_file_atomically(file("pack.json"), save_pack(pack));
    drop({file("pack.json")});
  }

  std::size_t step_count() { return document().lesson()->steps.size(); }
};

constexpr const char* one_talk = R"({"id": "s", "type": "explain", "text": "Look"})";

TEST_CASE("undo while a picture is being read cancels that and nothing else") {
  SlowRunner jobs;
  Hasty editor(Language::English, &jobs);
  editor.open_steps(one_talk);
  write_file_atomically(editor.file("a.png"), as_png(test::flag_bitmap(40, 30)));
  for (const char32_t* const title : {U"", U"Earlier work"}) {
    editor.fill("step.title.en", title);
    const Pack before = editor.document().pack();
    editor.drop({editor.file("a.png")});
    REQUIRE(editor.has("picture.busy"));
    editor.send(KeyTap::control('z'));
    jobs.run_all();
    editor.settle();
    CHECK(editor.document().pack() == before);
  }
  editor.send(KeyTap::control('z'));
  CHECK(editor.step().title.empty());
}

TEST_CASE_FIXTURE(Hasty, "in the library Delete unpicks, and no key changes the selection") {
  open_steps(R"({"id": "a", "type": "sow", "move": 4}, {"id": "b", "type": "sow", "move": 1})");
  const Pack before = document().pack();
  click("outline.library");
  double_click("library.1");
  CHECK(text("library.add") == "Add 1 step");
  for (const KeyTap& tap : {KeyTap{Key::Delete}, KeyTap{Key::Delete}, KeyTap::control('x'),
                            KeyTap::control('d'), KeyTap{.key = Key::Down, .alt = true}}) {
    send(tap);
    CHECK(document().pack() == before);
  }
  CHECK(text("library.add") == "Add");
  click("outline.1.2", 1);
  click("edit.delete");
  CHECK(step_count() == 1);
}

TEST_CASE_FIXTURE(Hasty, "in a test a new step starts from the board of the question before") {
  open_steps(R"({"id": "a", "type": "demo", "moves": [2]}, {"id": "b", "type": "sow", "move": 3})",
             Mode::Test);
  click("outline.1.2");
  click("outline.add.predict");
  const std::string asked = "4,1,5,5,5,4/4,4,4,4,4,4 0-0 N";
  CHECK(step().position == asked);
  click("outline.add.explain");
  CHECK(step().position == asked);
  click("outline.1.1");
  click("outline.add.explain");
  CHECK_FALSE(step().position);
}

TEST_CASE_FIXTURE(Hasty, "a game numbered from 1 does not go on from the step before") {
  open_steps(R"({"id": "a", "type": "demo", "moves": [2]}, {"id": "b", "type": "demo"})");
  click("outline.1.2");
  std::optional<std::string> position = "start";
  SUBCASE("pasted") {
    ImGui::SetClipboardText("1. 4 1 2. 6");
    send(KeyTap::control('v'));
  }
  SUBCASE("typed") {
    fill("step.moves", U"1. 4 1 2. 6");
  }
  SUBCASE("but one that is numbered from later does") {
    fill("step.moves", U"1... 4 1 2. 6");
    position.reset();
  }
  CHECK(step_count() == 2);
  CHECK(to_string(step().body.get<DemoStep>().moves) == "4 1 6");
  CHECK(step().position == position);
}

TEST_CASE_FIXTURE(Hasty, "a new pack takes its title at once, and a double-click adds one step") {
  double_click("welcome.new");
  type(U"Week 1");
  CHECK(document().lesson()->title.in(Language::English) == "Week 1");
  CHECK(text("status") == "Still unsaved");
  double_click("overview.add.sow");
  CHECK_FALSE(step().position);
  double_click("outline.add.quiz");
  type(U"Why?");
  CHECK(step().title.in(Language::English) == "Why?");
  CHECK(step_count() == 2);
  click("outline.add.quiz");
  CHECK(step_count() == 3);
}

TEST_CASE_FIXTURE(Hasty, "a test's task offers to ask for the reply only while that is set") {
  open_steps(R"({"id": "a", "type": "task", "asks_refutation": true,
                 "goal": {"type": "gain", "stones": "max"}})",
             Mode::Test);
  click("step.asks_refutation");
  CHECK_FALSE(has("step.asks_refutation"));
  CHECK(has("step.hints.add"));
}

TEST_CASE("each of a scattered selection moves one place") {
  Pack pack = load_pack(test::pack_with_steps(R"(
      {"id": "a", "type": "explain"}, {"id": "b", "type": "explain"},
      {"id": "c", "type": "explain"}, {"id": "d", "type": "explain"})"));
  for (const char* const id : {"x", "y", "z"}) {
    pack.lessons.emplace_back(Lesson{.id = id});
  }
  Document document(pack);
  const auto order = [&document] {
    std::string ids;
    for (const Shared<Lesson>& lesson : document.pack().lessons) {
      for (const Shared<Step>& step : lesson->steps) {
        ids += step->id;
      }
      ids += "|";
    }
    return ids;
  };
  document.select(toggled(Place::of(0, 1), Place::of(0, 3)));
  move_down(document, no_analysis());
  CHECK(order() == "acb|d|||");
  document.undo();
  move_up(document, no_analysis());
  CHECK(order() == "badc||||");
  move_up(document, no_analysis());
  CHECK(order() == "bdac||||");

  document.select(toggled(Place::of(0), Place::of(2)));
  move_down(document, no_analysis());
  CHECK(order() == "|bdac|||");
  CHECK(document.pack().lessons[3]->id == "y");
  CHECK(document.selection().places == std::set{Place::of(1), Place::of(3)});
}

TEST_CASE_FIXTURE(Hasty, "the library shows the engine's question, and what the pack has already") {
  open_steps(R"({"id": "a", "type": "predict", "title": "Zebra", "move": 5, "ask": "landing"})");
  workspace().start_new();
  settle();
  click("outline.library");
  type(U"zebra");
  click("library.1");
  CHECK(test::contains(text("library.shown.text"), "last stone"));
  CHECK_FALSE(test::contains(text("library.1.kind"), "In this pack"));
  click("library.add");
  click("outline.library");
  type(U"zebra");
  CHECK(test::contains(text("library.1.kind"), "In this pack"));
}

}  // namespace
}  // namespace mangala::editor
