#include <imgui.h>

#include <algorithm>

#include "classroom/book/gradebook.hpp"
#include "pack/file.hpp"
#include "tests/editor/driver.hpp"
#include "tests/support/simulated_class.hpp"

namespace mangala::editor {
namespace {

using test::contains;
using test::in_week;

constexpr const char* sowing_steps = R"(
    {"type": "sow", "id": "a", "position": "start", "move": 1},
    {"type": "predict", "id": "b", "position": "start", "move": 2, "ask": "landing"},
    {"type": "sow", "id": "c", "position": "start", "move": 4})";

/// Its questions are printed as 2, 3 and 5.
constexpr const char* paper_steps = R"(
    {"type": "explain", "id": "x", "position": "start", "text": "Good luck"},
    {"type": "sow", "id": "a", "position": "start", "move": 3, "points": 2},
    {"type": "predict", "id": "b", "position": "start", "move": 5, "ask": "landing"},
    {"type": "explain", "id": "y", "position": "start", "text": "One more"},
    {"type": "sow", "id": "c", "position": "start", "move": 6, "points": 5})";

Shared<Pack> pack_called(const std::string& id, const char* steps, bool is_test = false) {
  Pack pack = load_pack(test::pack_with_steps(steps, is_test ? R"("mode": "test",)" : ""));
  pack.id = id;
  pack.title = Text::plain(id);
  return pack;
}

/// Ada is always right, Bora forgets to leave a stone until week 5, and Can is never there.
struct SmallClass {
  explicit SmallClass(Language language = Language::English) : editor(language) {}

  void set(const Shared<Pack>& pack, int week, bool is_handed_in = true) {
    book.file_results(key, is_handed_in ? pupils.hand_in(pack, in_week(week)) : Inbox(),
                      {{.editions = {pack}, .time = in_week(week)}});
  }

  void open_paper(const std::string& column = "term.column.1") {
    for (const std::string& id : {std::string("welcome.gradebook"), column, {"book.paper"}}) {
      editor.click(id);
    }
  }

  /// In the order of the test's questions.
  [[nodiscard]] std::string saved_marks(std::size_t pupil) const {
    std::string marks = "...";
    const ClassRecord record = book.load(key);
    for (const PaperMark& mark : record.pupils.at(pupil).paper_marks) {
      marks.at(static_cast<std::size_t>(mark.place.back() - 'a')) = mark.is_right ? '1' : '0';
    }
    return marks;
  }

  /// Declared first, since the editor may hold work for it.
  SlowRunner slow;
  Driver editor;
  test::SimulatedClass pupils{{{{"Ada Ak", "1"}},
                               {{"Bora Bal", "2"}, {{"no-stone-left", in_week(5)}}},
                               {.pupil = {"Can Su", "3"}, .absent_percent = 100}}};
  Gradebook book{editor.book_file()};
  ClassKey key = book.enrol({{"5-A", pupils.list()}}).front().key;
};

TEST_CASE("the term tells a zero from missing work and from work that was not set") {
  SmallClass school;
  school.set(pack_called("Sowing", sowing_steps), 0);
  school.set(pack_called("Exam", paper_steps, true), 1);
  const PupilKey ada = school.book.load(school.key).pupils.front().key;
  school.book.assign(
      school.key,
      {{.editions = {pack_called("Extra", sowing_steps)}, .only_for = {ada}, .time = in_week(2)}});
  Driver& editor = school.editor;
  editor.click("welcome.gradebook");
  CHECK(editor.text("term.cell.1.1") == "3/3");
  CHECK(editor.text("term.cell.2.1") == "0/3");
  CHECK(editor.text("term.cell.3.1") == "missing");
  CHECK(editor.text("term.cell.1.2") == "8/8 p");
  CHECK(editor.text("term.cell.2.3") == "·");
  CHECK(editor.text("term.pupil.3") == "Can Su (3) –");
  CHECK(editor.text("term.missing") == "Ada Ak (1)");
  editor.click("term.cell.3.1");
  editor.click("term.copy-missing");
  CHECK(std::string(ImGui::GetClipboardText()) == "5-A, “Sowing”. Not handed in yet:\nCan Su (3)");
}

TEST_CASE("the points of two tests are never added up") {
  SmallClass school;
  Pack pack = *pack_called("Exams", paper_steps, true);
  Lesson second = *pack.lessons.front();
  second.id = "second";
  pack.lessons.emplace_back(std::move(second));
  school.set(pack, 0);
  Driver& editor = school.editor;
  editor.click("welcome.gradebook");
  CHECK(editor.text("term.cell.1.1") == "6/6");
  editor.click("term.column.1");
  CHECK(editor.text("results.pupil.1") == "Ada Ak (1) 6/6");
  editor.choose("results.lesson", "second");
  CHECK(editor.text("results.pupil.1") == "Ada Ak (1) 8/8 points");
}

TEST_CASE("a long term opens at its latest assignments, and draws only those in view") {
  SmallClass school;
  for (int week = 0; week < 20; ++week) {
    school.set(pack_called("Week-" + std::to_string(week), sowing_steps), week, false);
  }
  school.editor.click("welcome.gradebook");
  CHECK(school.editor.has("term.column.20"));
  CHECK_FALSE(school.editor.has("term.column.1"));
  CHECK(school.editor.has("mastery.none"));
}

TEST_CASE("a point of the mastery chart gives the answers behind it") {
  SmallClass school;
  school.set(pack_called("First", sowing_steps), 0);
  Driver& editor = school.editor;
  editor.click("welcome.gradebook");
  editor.click("mastery.sowing.1");
  CHECK(contains(editor.text("mastery.reading"), "50% right first time (3 of 6 answers)"));
  school.set(pack_called("Later", sowing_steps), 8);
  editor.wait(3);
  editor.click("mastery.size");
  editor.click("mastery.sowing");
  CHECK(editor.text("mastery.reading") ==
        "Sowing, week of 9 Nov: 100% right first time (6 of 6 answers)");
  CHECK_FALSE(editor.has("mastery.sowing.3"));
}

TEST_CASE("a pupil's habit leads to the answers that show it, at the mistake") {
  SmallClass school;
  school.set(pack_called("First", sowing_steps), 0);
  school.set(pack_called("Later", sowing_steps), 8);
  Driver& editor = school.editor;
  editor.click("welcome.gradebook");
  editor.click("term.pupil.2");
  CHECK(contains(editor.text("pupil.showing"), "Later"));
  CHECK(editor.text("pupil.rule.sowing") == "3/6");
  CHECK(editor.text("pupil.habit.no-stone-left") ==
        "Forgets to leave a stone, 3 times · put right since");
  editor.click("pupil.habit.no-stone-left");
  CHECK(contains(editor.text("pupil.answer.3"), "First"));
  CHECK_FALSE(editor.has("pupil.answer.4"));
  CHECK(contains(editor.text("replay.deed"), "Wrong"));
  CHECK(contains(editor.text("replay.told"), "leave a stone"));

  editor.click("replay.next");
  CHECK(editor.text("replay.board").starts_with("1,5,5,5,4,4/4,4,4,4,4,4 0-0"));
  editor.press({Key::Left, Key::Left});
  CHECK_FALSE(editor.has("replay.deed"));
  editor.press({Key::Down});
  CHECK(contains(editor.text("replay.deed"), "Pointed at"));
}

TEST_CASE("the next pupil is shown on the same assignment, and Back returns to the class") {
  for (const Language language : {Language::English, Language::Turkish}) {
    SmallClass school(language);
    school.set(pack_called("First", sowing_steps), 0);
    school.set(pack_called("Exam", paper_steps, true), 1);
    Driver& editor = school.editor;
    editor.click("welcome.gradebook");
    editor.click("term.cell.1.1");
    editor.click("pupil.next");
    CHECK(editor.text("pupil.name") == "Bora Bal (2)");
    CHECK(contains(editor.text("pupil.showing"), "First"));
    editor.click("pupil.tab.assignments");
    editor.click("pupil.assignment.2");
    editor.click("replay.moment.2");
    CHECK(contains(editor.text("replay.told"), language == Language::English ? "test" : "Sınav"));
    editor.press({Key::PageDown, Key::PageDown});
    CHECK(editor.text("pupil.name") == "Can Su (3)");
    CHECK_FALSE(editor.has("replay.board"));
    editor.click("book.back");
    CHECK(editor.has("term.pupil.1"));
  }
}

TEST_CASE("an answer is replayed on the edition that the pupil had") {
  SmallClass school;
  school.set(pack_called("First", R"({"type": "sow", "id": "a", "position": "start", "move": 1})"),
             0);
  school.set(pack_called("First", R"({"type": "sow", "id": "a", "position": "start", "move": 2})"),
             1, false);
  Driver& editor = school.editor;
  editor.click("welcome.gradebook");
  editor.click("term.pupil.1");
  CHECK(contains(editor.text("replay.prompt"), "pit 1"));
}

TEST_CASE("a double-click sends one result back to the tray") {
  SmallClass school;
  school.set(pack_called("First", sowing_steps), 0);
  Driver& editor = school.editor;
  editor.click("welcome.gradebook");
  editor.click("book.tab.pupils");
  editor.click("book.pupil.1");
  editor.double_click("book.result.1.return");
  CHECK(school.book.load(school.key).tray.size() == 1);
  CHECK_FALSE(editor.has("book.result.1"));
  editor.click("book.see-pupil");
  CHECK_FALSE(editor.has("replay.board"));
}

TEST_CASE("paper marks are typed under the sheet's numbers, and an absent pupil stays missing") {
  SmallClass school(Language::Turkish);
  school.set(pack_called("Exam", paper_steps, true), 0, false);
  school.open_paper();
  Driver& editor = school.editor;
  CHECK(editor.text("paper.question.1") == "2");
  CHECK(editor.text("paper.question.3") == "5");
  editor.type(U"dY1");
  CHECK(editor.text("paper.pupil.1") == "Ada Ak (1) 7/8");
  editor.click("paper.all-right");
  editor.click("paper.wrong");
  CHECK(school.saved_marks(2) == "0..");
  editor.press({Key::Backspace});
  CHECK(editor.text("paper.pupil.3") == "Can Su (3) –");
  editor.click("book.tab.term");
  CHECK(editor.text("term.cell.1.1") == "7/8 p");
  CHECK(editor.text("term.cell.2.1") == "8/8 p");
  CHECK(editor.text("term.cell.3.1") == "eksik");
}

TEST_CASE("a typed mark stands over a device's answer until it is cleared") {
  SmallClass school;
  school.set(pack_called("Exam", paper_steps, true), 0);
  school.open_paper();
  Driver& editor = school.editor;
  CHECK(editor.text("paper.cell.1.3") == "On a device: right first time");
  editor.click("paper.cell.1.3");
  editor.type(U"y");
  CHECK(editor.has("paper.stray"));
  editor.type(U"0");
  CHECK(editor.text("paper.cell.1.3") == "Wrong · On a device: right first time");
  CHECK(editor.text("paper.pupil.1") == "Ada Ak (1) 3/8");
  editor.send(KeyTap::control('z'));
  CHECK(editor.text("paper.pupil.1") == "Ada Ak (1) 8/8");
  CHECK(school.saved_marks(0) == "...");
}

TEST_CASE("no key is lost or shown undone while paper marks wait to be saved") {
  SmallClass school;
  school.set(pack_called("Exam", paper_steps, true), 0, false);
  Driver& editor = school.editor;
  editor.restart(&school.slow);
  const auto catch_up = [&] {
    for (int round = 0; round < 3; ++round) {
      school.slow.run_all();
      editor.settle();
    }
  };
  for (const char* const id : {"welcome.gradebook", "term.column.1", "book.paper"}) {
    editor.click(id);
    catch_up();
  }
  editor.type(U"10");
  school.slow.run_all();
  editor.settle();
  // The class is read with those two, and comes in only after more have been typed.
  school.slow.run_all();
  editor.type(U"101");
  CHECK(editor.text("paper.pupil.1") == "Ada Ak (1) 7/8");
  CHECK(editor.text("paper.pupil.2") == "Bora Bal (2) 1/8");
  catch_up();
  CHECK(school.saved_marks(0) == "101");
  CHECK(school.saved_marks(1) == "01.");
  CHECK(editor.text("paper.pupil.2") == "Bora Bal (2) 1/8");
}

}  // namespace
}  // namespace mangala::editor
