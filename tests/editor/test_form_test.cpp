#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/editor/driver.hpp"

namespace mangala::editor {

TEST_CASE("a teacher sets a test's time, points and boards, and sees which questions are shared") {
  Driver editor;
  write_file_atomically(editor.file("test.json"), test::pack_with_steps(R"(
      {"id": "a", "type": "predict", "move": 5, "ask": "landing"},
      {"id": "b", "type": "predict", "position": "start", "move": 4, "ask": "rule"})"));
  editor.drop({editor.file("test.json")});
  const auto go_to = [&](Place place) {
    editor.workspace().document()->select(place);
    editor.settle();
  };
  go_to(Place::of(0));
  CHECK_FALSE(editor.has("lesson.timed"));
  editor.choose("lesson.mode", "test");
  for (const char* const box : {"lesson.timed", "lesson.shuffle", "lesson.own_boards"}) {
    editor.click(box);
  }
  const Lesson lesson = *editor.document().lesson();
  CHECK((lesson.minutes == 20 && lesson.shuffle && lesson.own_boards));
  CHECK(editor.text("lesson.versions") ==
        "Step 2 has no equivalent, and is the same for everybody.");

  go_to(Place::of(0, 0));
  editor.fill("step.points", U"5");
  editor.click("step.show-versions");
  CHECK(editor.step().points == 5);
  CHECK(test::contains(editor.text("step.version.D"), "Answer:"));
  CHECK(editor.text("step.version.B").substr(2) != editor.text("step.version.C").substr(2));
  editor.click("step.show-versions");
  CHECK_FALSE(editor.has("step.version.B"));

  go_to(Place::of(0));
  CHECK(editor.text("lesson.points") == "6 points in all");
  editor.choose("lesson.mode", "practice");
  CHECK_FALSE(test::contains(save_pack(editor.document().pack()), "minutes"));
}

}  // namespace mangala::editor
