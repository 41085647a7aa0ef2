#include <imgui.h>

#include "classroom/book/gradebook.hpp"
#include "learner/result_code.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/editor/driver.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::editor {
namespace {

using Ids = std::vector<std::string>;

struct TeacherOfAClass : Driver {
  [[nodiscard]] std::vector<Assignment> assignments() const {
    return Gradebook(book_file()).load(key).assignments;
  }

  void save_export(const std::string& name) {
    click("export.start");
    fill("files.name", file(name).u32string());
    click("files.accept");
    click("dialog.close");
  }

  void give_homework(const std::string& pack, int lesson) {
    click("welcome.homework");
    choose("export.from", pack);
    click("export.all");
    click("export.lesson." + std::to_string(lesson));
    save_export(pack + std::to_string(lesson) + ".html");
  }

  ClassKey key =
      Gradebook(book_file()).enrol({{.name = "5-A", .pupils = {{"Ada"}, {"Bora"}}}}).at(0).key;
};

TEST_CASE("each week's homework from one course adds to what the class has been set") {
  TeacherOfAClass teacher;
  teacher.give_homework("kalah", 2);
  CHECK(teacher.assignments().at(0).lessons == Ids{"sowing"});
  teacher.give_homework("kalah", 3);
  CHECK(teacher.assignments().at(0).lessons == Ids{"sowing", "repeat-turn"});
  CHECK(teacher.assignments().size() == 1);
}

TEST_CASE("a pupil who did only last week's lesson has not handed in this week's") {
  TeacherOfAClass teacher;
  teacher.drop({test::source_file("tests/data/example-pack.json")});
  teacher.send(KeyTap::control('r'));
  const std::string chat =
      write_result_code(test::submission_after({"Ada"}, {{"try", "S6"}})) + "\n" +
      write_result_code(test::submission_after({"Bora"}, {{"win-in-2", "S4"}}));
  ImGui::SetClipboardText(chat.c_str());
  teacher.send(KeyTap::control('v'));
  CHECK_FALSE(teacher.has("results.missing"));
  teacher.choose("results.lesson", "puzzles");
  CHECK(teacher.text("results.missing") == "Missing (1): Ada");
}

TEST_CASE("homework leaves out a pack's tests, and nothing is set until it is saved") {
  TeacherOfAClass teacher;
  teacher.click("welcome.homework");
  teacher.choose("export.from", "first-steps");
  teacher.click("dialog.close");
  CHECK(teacher.assignments().empty());

  write_file_atomically(teacher.file("week.json"), R"({"format": "mangala-pack", "version": 1,
    "id": "week", "title": "Week", "lessons": [
      {"id": "home", "title": "Home", "steps": [{"id": "a", "type": "sow", "move": 1}]},
      {"id": "exam", "title": "Exam", "mode": "test", "steps": [
        {"id": "a", "type": "predict", "text": "Hidden so far", "move": 4, "ask": "landing"}]}]})");
  teacher.drop({teacher.file("week.json")});
  teacher.send(KeyTap::control('e'));
  teacher.save_export("week.html");
  CHECK_FALSE(test::contains(read_file(teacher.file("week.html")), "Hidden so far"));
  CHECK(teacher.assignments().at(0).lessons == Ids{"home"});

  teacher.send(KeyTap::control('p'));
  teacher.choose("export.for", "1");
  CHECK(teacher.text("export.forget-list").starts_with("2 pupils"));
  teacher.save_export("week.pdf");
  CHECK(teacher.assignments().at(0).lessons == Ids{"home", "exam"});
}

TEST_CASE("homework from a pack that was never saved can still be marked") {
  Driver teacher;
  teacher.workspace().start_from_copy(test::source_file("tests/data/example-pack.json"));
  teacher.settle();
  const Shared<Pack> pack = teacher.document().snapshot();
  teacher.send(KeyTap::control('e'));
  teacher.click("export.start");
  teacher.fill("files.name", teacher.file("homework.html").u32string());
  teacher.click("files.accept");
  teacher.restart();

  teacher.click("welcome.gradebook");
  ImGui::SetClipboardText(
      write_result_code(test::submission_after({"Can"}, {{"try", "S6"}}, pack)).c_str());
  teacher.send(KeyTap::control('v'));
  CHECK(teacher.text("results.pupil.1") == "Can 0/5");
}

TEST_CASE("a ready-made text that is reworded loses its old translation, and no other does") {
  Driver teacher(Language::Turkish);
  teacher.choose("welcome.template", "2-pairing");
  teacher.click("outline.1.1");
  const Step before = teacher.step();
  CHECK_FALSE(teacher.has("step.text.en"));

  SUBCASE("as it comes") {
    teacher.fill("step.text.tr", U"Yeni");
    CHECK(teacher.step().text.in(Language::English) == "Yeni");
    CHECK(teacher.step().title == before.title);
  }
  SUBCASE("an author of both languages keeps both, also after hiding the boxes") {
    teacher.workspace().toggle(&Settings::every_language);
    teacher.settle();
    teacher.fill("step.text.en", U"Mine");
    teacher.workspace().toggle(&Settings::every_language);
    teacher.settle();
    teacher.fill("step.text.tr", U"Benim");
    CHECK(teacher.step().text.in(Language::English) == "Mine");
  }
}

}  // namespace
}  // namespace mangala::editor
