#include "editor/core/composer.hpp"
#include "lesson/steps/demo.hpp"
#include "pack/check.hpp"
#include "tests/editor/driver.hpp"
#include "tests/editor/random_edits.hpp"

namespace mangala::editor {

using test::contains;

namespace {

void open_example(Driver& editor) {
  editor.workspace().start_from_copy(test::source_file("tests/data/example-pack.json"));
  editor.settle();
}

void select(Driver& editor, Place place) {
  editor.workspace().document()->select(place);
  editor.settle();
}

bool shows_words(const Driver& editor, std::string_view words) {
  return std::any_of(editor.controls().begin(), editor.controls().end(),
                     [&](const Control& control) { return contains(control.text, words); });
}

}  // namespace

TEST_CASE("composed puzzles are previewed, added to a lesson in one step, and pass the check") {
  Driver editor;
  open_example(editor);
  select(editor, Place::of(1));
  const Pack before = editor.document().pack();
  editor.click("menu.pack");
  editor.click("pack.compose");
  editor.choose("composer.rules", "kalah");
  editor.choose("composer.moves", "1");
  editor.click("composer.start");
  editor.click("composer.puzzle.10");
  CHECK(contains(editor.text("composer.solution"), "You play pit"));
  editor.click("composer.discard");
  editor.click("composer.add");

  const Lesson& lesson = *editor.document().pack().lessons[1];
  CHECK(lesson.steps.size() == 10);
  CHECK(lesson.steps.back()->rules == RulesSpec{.base = Preset::Kalah});
  editor.click("composer.start");
  editor.click("composer.add-lesson");
  CHECK(editor.document().pack().lessons.size() == 3);
  CHECK(check(editor.document().pack(), {}).empty());

  std::set<std::string> positions;
  for (const std::size_t index : {1U, 2U}) {
    for (const Shared<Step>& step : editor.document().pack().lessons[index]->steps) {
      CHECK(positions.insert(step->position.value()).second);
    }
  }
  editor.workspace().document()->undo();
  editor.workspace().document()->undo();
  CHECK(editor.document().pack() == before);
}

TEST_CASE("a search that is stopped ends at once and says so") {
  struct NeverRuns final : JobRunner {
    void submit(std::function<void()> /*work*/) override {}
  } jobs;
  Composer composer;
  composer.start(jobs, example_pack());
  CHECK(composer.running());
  composer.stop();
  CHECK_FALSE(composer.running());
  CHECK(composer.status().key() == "compose.ending.cancelled");
}

TEST_CASE("a house rule is explained, offered to other steps, and compared") {
  Driver editor;
  open_example(editor);
  select(editor, Place::of(0, 3));
  editor.choose("step.rules", "mangala");
  editor.click("step.rules.details");
  CHECK(shows_words(editor, "makes an opponent's pit even"));
  editor.click("step.rules.pairing");
  editor.fill("step.rules.name.en", U"Our rules");

  select(editor, Place::of(1, 0));
  editor.choose("step.rules", "house-1");
  CHECK_FALSE(editor.step().rules.value().rule_set().pairing);

  editor.click("tab.compare");
  CHECK(shows_words(editor, "Our rules"));
  CHECK(shows_words(editor, "Turkish Mangala"));
}

TEST_CASE("a game's line is pasted as a demo") {
  Driver editor;
  open_example(editor);
  select(editor, Place::of(1));
  ImGui::SetClipboardText("kalah stones=3: 4 1 6");
  editor.click("menu.edit");
  editor.click("edit.paste");
  CHECK(to_string(editor.step().body.get<DemoStep>().moves) == "4 1 6");
  CHECK(editor.step().rules == RulesSpec{.base = Preset::Kalah, .switches = {{Switch::Stones, 3}}});
  CHECK(check(editor.document().pack(), {}).empty());
}

}  // namespace mangala::editor
