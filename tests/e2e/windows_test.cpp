#include "pack/check.hpp"
#include "tests/e2e/desktop.hpp"

namespace mangala {
namespace {

namespace fs = std::filesystem;
using test::Desktop;
using test::wait_until;
using test::Window;

constexpr const char* task_text = "Çift yap: ığüşö";

void write_task(Window& editor) {
  editor.click("welcome.new");
  editor.click("overview.add.task");
  editor.expect("setup.notation");
  editor.press("F2");
  editor.type("6 2 0 4 3 2 2 0 5 1 5 2 r");
  editor.press("Return");
  editor.expect("setup.notation", "2,0,5,1,5,2/2,3,4,0,2,6 8-8 S");
  editor.expect("engine.detail", "Four is even");
  editor.click("suggestion.2", "Pairing takes 4");
  editor.expect("step.goal.which", "Pairing");
  editor.expect("engine.verdict", "One solution: pit 5");
  editor.click("step.text.en");
  editor.type_into("step.text.en", task_text);
  editor.expect("outline.1.1", task_text);
}

TEST_CASE("a task written in the editor's window is solved in the player's") {
  const Desktop desktop;
  const fs::path pack = desktop.file("class 4b.json");
  {
    Window editor(desktop, "mangala-editor", {});
    write_task(editor);
    editor.press("ctrl+s");
    editor.type_into("files.name", "class 4b");
    editor.press("Return");
    editor.expect("status", "class 4b.json · saved");
    editor.press("ctrl+q");
    CHECK(editor.process().finish() == 0);
  }
  CHECK(check_file(read_file(pack), {}).empty());

  Window player(desktop, "mangala-player", {pack.string(), "--step", "lesson-1/task"});
  player.expect("text", task_text);
  player.click("hole.S1");
  player.expect("feedback", "For pairing");
  // A tap that comes while stones are still moving only skips the animation.
  wait_until("the move to be taken back", [&] { return !player.find("skip"); });
  CHECK_FALSE(player.find("continue").has_value());

  player.process().send_signal(SIGKILL);
  player.process().finish();
  Window again(desktop, "mangala-player", {pack.string(), "--step", "lesson-1/task"});
  again.expect("feedback", "For pairing");
  wait_until("the move to be taken back again", [&] { return !again.find("skip"); });
  again.click("hole.S5");
  again.expect("continue");
  again.expect("feedback", "Four is even");
  again.click("continue");
  again.expect("score", "0 of 1");
}

TEST_CASE("the player says that a copied code goes with its window, and the file is at hand") {
  const Desktop desktop;
  Window player(desktop, "mangala-player", {test::source_file("lessons/mangala.json").string()});
  for (const char* const id : {"hand-in", "letter.3", "ok", "result-copy"}) {
    player.click(id);
  }
  player.expect("result-status", "before you close this window");
  player.click("result-save", "Save a file");
  player.expect("result-status", "Saved as");
}

TEST_CASE("an editor that is killed offers its work when it starts again") {
  const Desktop desktop;
  {
    Window editor(desktop, "mangala-editor", {});
    write_task(editor);
    wait_until("the autosave", [&] {
      const auto copies = json_files_in(desktop.file("data/mangala-tutor/editor/recovery"));
      return !copies.empty() && test::contains(read_file(copies[0]), task_text);
    });
    editor.process().send_signal(SIGKILL);
    editor.process().finish();
  }
  Window editor(desktop, "mangala-editor", {});
  editor.click("recovery.1.recover");
  CHECK(editor.expect("step.text.en").text == task_text);
  editor.expect("engine.verdict", "One solution: pit 5");
  editor.expect("status", "unsaved");
}

}  // namespace
}  // namespace mangala
