#include <imgui.h>

#include "classroom/book/gradebook.hpp"
#include "editor/core/commands.hpp"
#include "learner/result_code.hpp"
#include "lesson/steps/quiz.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/editor/driver.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::editor {
namespace {

using test::contains;

const Pupil listed_ada{"Ada Kaya", "1"};
const Pupil listed_bora{"Bora Er", "2"};

Submission quiz_result(const Pupil& pupil, const char* choice = "option-2") {
  return test::submission_after(pupil, {{"check", choice}});
}

/// An editor whose gradebook has 5-A, with two pupils and the example pack.
class ClassTeacher : public Driver {
 public:
  ClassTeacher() { book.assign(key, {{.editions = {test::example_course()}}}); }

  void open_gradebook() { send(KeyTap::control('r')); }
  void paste(const Submission& result) {
    ImGui::SetClipboardText(write_result_code(result).c_str());
    send(KeyTap::control('v'));
  }
  void name_file(const std::string& name) {
    fill("files.name", file(name).u32string());
    click("files.accept");
  }
  [[nodiscard]] ClassRecord stored() const { return book.load(key); }

  Gradebook book{book_file()};
  ClassKey key = book.enrol({{"5-A", {listed_ada, listed_bora}}}).front().key;
};

TEST_CASE("looking at an empty gradebook makes no file") {
  Driver editor;
  editor.click("welcome.gradebook");
  CHECK(editor.has("book.list-file"));
  CHECK_FALSE(editor.has("book.tab.term"));
  editor.wait(5);
  CHECK_FALSE(std::filesystem::exists(editor.book_file()));
}

TEST_CASE("a pasted list is taken as the teacher corrects it, and joins only its own class") {
  ClassTeacher editor;
  editor.open_gradebook();
  const auto paste_list = [&editor](const char* cells) {
    ImGui::SetClipboardText(cells);
    editor.send(KeyTap::control('v'));
  };
  paste_list("Name\tLocker\nCem Ak\t31\nDefne Su\t47\nEce Er\t52\n");
  CHECK(editor.text("list.status") == "Type the name of the class.");
  editor.type(U"5-B");
  CHECK(editor.text("list.pupil.1") == "Cem Ak");
  editor.click("list.column.B");
  editor.press({Key::Escape});
  editor.choose("list.column.B", "number");
  editor.click("list.row.4");
  editor.double_click("list.confirm");
  CHECK(editor.text("book.class") == "5-B");
  const ClassRecord made = editor.book.load(editor.book.classes().at(1).key);
  REQUIRE(made.pupils.size() == 2);
  CHECK(made.pupils[1].pupil == Pupil{"Defne Su", "47"});
  CHECK(editor.stored().pupils.size() == 2);

  paste_list("31 Cem Ak\n47 Defne Su\n60 Fatma Gül\n");
  CHECK(editor.text("list.class.1.outcome").starts_with("They join 5-B"));
  editor.click("list.confirm");
  CHECK(editor.text("book.status") == "5-B: 1 pupil added, 2 known already");
}

TEST_CASE("a restarted editor remembers the class, and shows no marks until it is asked") {
  ClassTeacher editor;
  editor.open_gradebook();
  editor.paste(quiz_result(listed_ada));
  editor.choose("book.class", "new");
  editor.type(U"6-B\n");
  CHECK(editor.text("book.class") == "6-B");

  editor.restart();
  CHECK(editor.has("welcome.new"));
  CHECK_FALSE(editor.has("book.class"));
  editor.open_gradebook();
  CHECK(editor.text("book.class") == "6-B");
  editor.choose("book.class", "1");
  editor.paste(quiz_result(listed_ada));
  CHECK(editor.text("book.status") == "0 new results filed · 1 known already");
  CHECK(editor.text("results.pupil.1") == "Ada Kaya (1) 1/5");
}

TEST_CASE("results that come while the gradebook is closed go to no class by a guess") {
  ClassTeacher editor;
  const ClassKey other = editor.book.enrol({{"5-B", {{"Cem", "3"}}}}).front().key;
  write_file_atomically(editor.file("cem.json"), write_result_file(quiz_result({"Cem", "3"})));
  editor.drop({test::source_file("tests/data/example-pack.json")});
  editor.drop({editor.file("cem.json")});
  CHECK(editor.text("book.which-class") == "Which class is this 1 result for?");
  editor.double_click("book.to-class.2");
  CHECK(editor.text("results.pupil.1") == "Cem (3) 1/5");
  CHECK(editor.book.load(other).pupils.at(0).results.size() == 1);
  CHECK(editor.stored().tray.empty());
}

TEST_CASE("results wait for their pack, and another pack is refused") {
  Driver editor;
  ImGui::SetClipboardText(write_result_code(quiz_result(listed_ada)).c_str());
  editor.click("welcome.gradebook");
  editor.double_click("book.paste-chat");
  CHECK(editor.text("book.lacks-pack").starts_with("1 result is not filed yet"));
  const auto choose_pack = [&editor](const char* file) {
    editor.click("book.find-pack");
    editor.fill("files.name", test::source_file(file).u32string());
    editor.click("files.accept");
  };
  choose_pack("lessons/kalah.json");
  CHECK(contains(editor.text("dialog.text"), "are not for"));
  editor.click("dialog.agree");
  choose_pack("tests/data/example-pack.json");
  CHECK(editor.text("results.pupil.1") == "Ada Kaya (1) 1/5");
  CHECK_FALSE(editor.has("book.lacks-pack"));
}

TEST_CASE("a pack that is given shows who is missing before any result") {
  ClassTeacher editor;
  editor.book.delete_assignment(editor.key, test::example_course()->id);
  editor.drop({test::source_file("tests/data/example-pack.json")});
  editor.open_gradebook();
  editor.click("book.give");
  editor.double_click("book.give.open");
  editor.click("export.lesson.1");
  editor.double_click("dialog.agree");
  CHECK(editor.text("results.missing") == "Missing (2): Ada Kaya (1), Bora Er (2)");
  CHECK(editor.stored().assignments.at(0).lessons == std::vector<std::string>{"puzzles"});

  editor.choose("book.assignment", "remove");
  editor.press({Key::Enter});
  CHECK(editor.stored().assignments.size() == 1);
  editor.click("dialog.agree");
  CHECK(editor.stored().assignments.empty());
  CHECK(editor.has("book.give"));
}

TEST_CASE("a corrected key changes marks only when it is saved and the teacher says so") {
  ClassTeacher editor;
  write_file_atomically(editor.file("pack.json"), save_pack(*test::example_course()));
  editor.drop({editor.file("pack.json")});
  Document& document = *editor.workspace().document();
  document.select(Place::of(0, *find_by_id(document.pack().lessons[0]->steps, "check")));
  Step quiz = editor.step();
  for (auto& choice : quiz.body.get<QuizStep>().choices) {
    choice.correct = !choice.correct;
  }
  replace_step(document, {phrase("edit.paste")}, quiz);

  editor.open_gradebook();
  editor.paste(quiz_result(listed_ada));
  CHECK(editor.text("results.pupil.1") == "Ada Kaya (1) 1/5");
  CHECK_FALSE(editor.has("book.regrade"));
  editor.send(KeyTap::control('s'));
  CHECK(editor.text("results.pupil.1") == "Ada Kaya (1) 1/5");
  editor.double_click("book.regrade");
  CHECK(editor.text("results.pupil.1") == "Ada Kaya (1) 0/5");
  CHECK_FALSE(editor.has("book.regrade"));
}

TEST_CASE("a double click empties one place of the tray, and can be undone") {
  ClassTeacher editor;
  editor.open_gradebook();
  editor.paste(quiz_result({"Ada"}));
  Submission later = quiz_result({"Bora"});
  later.time += 60;
  editor.paste(later);
  CHECK(editor.text("book.tab.tray") == "Tray (2)");
  CHECK(editor.text("book.tray.1.likely.1") == "It is Ada Kaya (1)");
  editor.double_click("book.tray.1.likely.1");
  CHECK(editor.stored().pupils.at(0).results.size() == 1);
  CHECK(editor.text("book.tab.tray") == "Tray (1)");

  editor.double_click("book.tray.1.new");
  CHECK(editor.stored().pupils.size() == 3);
  editor.double_click("book.tray.undo");
  CHECK(editor.stored().pupils.size() == 2);
  CHECK(editor.text("book.tab.tray") == "Tray (1)");
  editor.click("book.tray.undo");
  CHECK(editor.stored().tray.size() == 2);

  editor.choose("book.tray.1.other", "2");
  CHECK(editor.stored().pupils.at(1).results.at(0).received.submission.pupil.name == "Ada");
  editor.click("book.tray.1.discard");
  editor.click("dialog.agree");
  CHECK(editor.has("book.tray.empty"));

  editor.click("book.tab.pupils");
  editor.click("book.pupil.2");
  editor.click("book.result.1.return");
  CHECK(editor.text("book.tab.tray") == "Tray (1)");
}

TEST_CASE("pupils are added, renamed, merged, moved and deleted") {
  ClassTeacher editor;
  const ClassKey other = editor.book.enrol({{.name = "5-B"}}).front().key;
  editor.open_gradebook();
  editor.paste(quiz_result(listed_ada));
  editor.click("book.tab.pupils");
  editor.click("book.add-pupil");
  editor.type(U"Cem ## %s");
  editor.fill("dialog.number", U"3");
  editor.double_click("dialog.agree");
  CHECK(editor.text("book.pupil-count") == "3 pupils");

  editor.click("book.pupil.3");
  editor.click("book.rename-pupil");
  editor.fill("dialog.name", U"Cem Işık\n");
  editor.choose("book.merge", "1");
  CHECK(editor.text("dialog.text") ==
        "Ada Kaya (1) will leave the list, and all their work will count for Cem Işık (3).");
  editor.click("dialog.agree");
  editor.choose("book.move", "1");
  CHECK(editor.book.load(other).pupils.at(0).results.size() == 1);

  editor.click("book.pupil.1");
  editor.double_click("book.delete-pupil");
  CHECK(editor.stored().pupils.size() == 1);
  editor.click("dialog.agree");
  CHECK(editor.stored().pupils.empty());
}

TEST_CASE("a back-up brings back a deleted class") {
  ClassTeacher editor;
  editor.open_gradebook();
  editor.paste(quiz_result(listed_ada));
  editor.choose("book.more", "rename-class");
  editor.type(U"6-A\n");
  editor.choose("book.more", "back-up");
  editor.name_file("copy");
  editor.choose("book.more", "delete-class");
  CHECK(editor.text("dialog.text").starts_with("6-A will be removed with its 2 pupils, 1 result"));
  editor.click("dialog.agree");
  CHECK(editor.book.classes().empty());
  editor.click("book.restore");
  editor.name_file("copy.sqlite");
  CHECK(editor.text("book.class") == "6-A");
}

TEST_CASE("a damaged gradebook offers to restore a back-up") {
  Driver editor;
  Gradebook(editor.file("copy.sqlite")).enrol({{"6-A", {listed_ada}}});
  create_folder(editor.book_file().parent_path());
  write_file_atomically(editor.book_file(), std::string(5000, 'x'));
  editor.click("welcome.gradebook");
  CHECK(editor.has("book.damage"));
  editor.click("book.restore");
  editor.fill("files.name", editor.file("copy.sqlite").u32string());
  editor.click("files.accept");
  editor.click("dialog.agree");
  CHECK(editor.text("book.class") == "6-A");
}

TEST_CASE("the term is saved as a workbook and as pages to take home") {
  ClassTeacher editor;
  editor.open_gradebook();
  editor.paste(quiz_result(listed_ada));
  editor.choose("book.more", "workbook");
  editor.name_file("term");
  CHECK(read_file(editor.file("term.xlsx")).starts_with("PK"));
  editor.choose("book.more", "take-home");
  editor.name_file("home");
  CHECK(read_file(editor.file("home.pdf")).starts_with("%PDF"));
}

TEST_CASE("what another program writes shows by itself, also when it deletes the page in view") {
  ClassTeacher editor;
  editor.open_gradebook();
  editor.paste(quiz_result(listed_ada));
  editor.book.file_results(editor.key, {.received = {{{}, quiz_result(listed_bora)}}}, {});
  editor.wait(3);
  CHECK(editor.text("results.pupil.2") == "Bora Er (2) 1/5");
  editor.book.delete_assignment(editor.key, test::example_course()->id);
  editor.wait(3);
  CHECK(editor.has("book.give"));
  editor.book.delete_class(editor.key);
  editor.wait(3);
  CHECK_FALSE(editor.has("book.class"));
}

TEST_CASE("results that could not be written are kept for another try") {
  Driver editor;
  editor.drop({test::source_file("tests/data/example-pack.json")});
  create_folder(editor.book_file());
  ImGui::SetClipboardText(write_result_code(quiz_result(listed_ada)).c_str());
  editor.send(KeyTap::control('v'));
  CHECK(editor.has("book.give-up"));
  std::filesystem::remove(editor.book_file());
  editor.click("book.try-again");
  CHECK(editor.text("results.pupil.1") == "Ada Kaya (1) 1/5");
}

TEST_CASE("changes that wait behind slow work outlast Stop and the closing of the window") {
  SlowRunner busy;
  ClassTeacher editor;
  editor.restart(&busy);
  editor.open_gradebook();
  editor.click("book.stop");
  busy.run_all();
  editor.settle();
  CHECK(editor.has("book.go-on"));
  editor.click("book.tab.pupils");
  for (const char32_t* const name : {U"Cem\n", U"Defne\n"}) {
    editor.click("book.add-pupil");
    editor.type(name);
  }
  editor.restart();
  CHECK(editor.stored().pupils.size() == 2);
  busy.run_all();
  CHECK(editor.stored().pupils.size() == 4);
}

}  // namespace
}  // namespace mangala::editor
