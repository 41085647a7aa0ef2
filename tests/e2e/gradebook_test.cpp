#include "tests/e2e/desktop.hpp"
#include "tests/support/simulated_class.hpp"

namespace mangala {
namespace {

TEST_CASE("a teacher's window takes a list and results, and has them the next day") {
  const test::Desktop desktop;
  test::SimulatedClass pupils({{{"Ayşe Işık", "123"}, {{"no-stone-left"}}}, {{"İlker"}}});
  const Shared<Pack> course = load_pack_file(test::source_file("lessons/mangala.json"));
  create_folder(desktop.file("results"));
  for (const test::SimulatedPupil& pupil : pupils.pupils) {
    write_file_atomically(
        desktop.file("results") / (pupil.pupil.name + ".json"),
        write_result_file(pupils.sit(pupil, course, test::in_week(0), {"sowing"})));
  }
  write_file_atomically(desktop.file("list.csv"),
                        "Okul No;Adı;Soyadı\n123;Ayşe;Işık\n45;İlker;Çağ\n310;Can Su;Demir\n");
  {
    test::Window editor(desktop, "mangala-editor", {});
    editor.click("welcome.gradebook");
    editor.click("book.list-file");
    editor.give_file_name(desktop.file("list.csv"));
    editor.type_into("list.class.1.name", "5-A");
    editor.expect("list.class.1.outcome");
    editor.click("list.confirm", "Add 3 pupils");
    editor.expect("book.class", "5-A");
    editor.click("book.result-folder");
    editor.give_file_name(desktop.file("results"));
    editor.expect("files.name");
    editor.click("files.use-folder");
    editor.click("book.tab.tray", "Tray (1)");
    editor.click("book.tray.1.likely.1", "İlker Çağ");
    editor.expect("book.tray.empty");
    editor.process().send_signal(SIGKILL);
    editor.process().finish();
  }
  test::Window editor(desktop, "mangala-editor", {});
  editor.click("welcome.gradebook");
  CHECK(editor.expect("term.missing").text == "Can Su Demir (310)");
  editor.click("term.pupil.1", "Ayşe Işık");
  editor.click("pupil.habit.no-stone-left", "Forgets to leave a stone");
  editor.expect("replay.deed", "Wrong");
}

}  // namespace
}  // namespace mangala
