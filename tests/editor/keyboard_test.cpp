#include "lesson/steps/demo.hpp"
#include "pack/file.hpp"
#include "tests/editor/driver.hpp"
#include "tests/editor/random_edits.hpp"

namespace mangala::editor {
namespace {

struct KeyboardUser : Driver {
  KeyboardUser() {
    write_file_atomically(file("example.json"), save_pack(example_pack()));
    drop({file("example.json")});
  }
};

TEST_CASE_FIXTURE(KeyboardUser, "keyboard: AltGr with a letter types, and is no shortcut") {
  fill("step.text.tr", U"taş");
  for (const char letter : {'a', 'x', 'z'}) {
    send(KeyTap{.ctrl = true, .alt = true, .character = letter});
    type(U"æ");
  }
  CHECK(step().text.in(Language::Turkish) == "taşæææ");
}

TEST_CASE_FIXTURE(KeyboardUser, "keyboard: the menus are walked, wherever the mouse rests") {
  point_at("menu.view");
  press({Key::F10, Key::Right});
  CHECK_FALSE(has("file.new"));
  // Undo and Redo are passed over, since there is nothing to undo.
  press({Key::Down, Key::Down, Key::Down, Key::Enter});
  CHECK(document().undo_label().in(Language::English) == "Duplicate");
  CHECK(document().place() == Place::of(0, 1));
  CHECK_FALSE(has("edit.duplicate"));

  press({Key::F10, Key::Left, Key::Enter});
  CHECK(has("guide.keys"));
  press({Key::F10, Key::Enter});
  CHECK_FALSE(has("guide.keys"));
  press({Key::F10, Key::F10});
  CHECK_FALSE(has("file.new"));
  click("menu.view");
  CHECK(has("view.larger"));
}

TEST_CASE_FIXTURE(KeyboardUser, "keyboard: a submenu is entered and left") {
  click("step.title.en");
  press({Key::F10, Key::Down, Key::Down, Key::Right});
  CHECK(has("file.recent.1"));
  press({Key::Left});
  CHECK_FALSE(has("file.recent.1"));
  press({Key::Down, Key::Enter, Key::Down, Key::Enter});
  CHECK(document().lesson()->id == "pairing");
  CHECK(workspace().file().empty());
  CHECK_FALSE(has("file.new"));
}

TEST_CASE_FIXTURE(KeyboardUser, "keyboard: an open list takes the arrows from the outline") {
  send(KeyTap::control('t'));
  press({Key::Down, Key::Down, Key::Enter});
  CHECK(document().place() == Place::of(0, 1));
  CHECK(step().is<DemoStep>());
  click("step.type");
  press({Key::Up, Key::Enter});
  CHECK(document().place() == Place::of(0, 1));
  CHECK(&step().type() == step_types().back());
}

TEST_CASE_FIXTURE(KeyboardUser, "keyboard: a second Enter never agrees to the next question") {
  press({Key::Delete});
  write_file_atomically(file("example.json"), "Another program's");
  send(KeyTap::control('w'));
  press({Key::Right, Key::Enter, Key::Enter});
  CHECK(workspace().prompt() == Prompt::OverwriteChanged);
  CHECK(read_file(file("example.json")) == "Another program's");
  press({Key::Right, Key::Enter});
  CHECK(workspace().document() == nullptr);
  CHECK(load_pack_file(file("example.json")).id == example_pack().id);
}

}  // namespace
}  // namespace mangala::editor
