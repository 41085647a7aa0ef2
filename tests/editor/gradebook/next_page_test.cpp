#include "classroom/book/gradebook.hpp"
#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/editor/driver.hpp"
#include "tests/support/simulated_class.hpp"

namespace mangala::editor {
namespace {

using test::contains;
using test::in_week;

/// Bora and Deniz forget to leave a stone, Ada is always right, and Can is never there.
class NextLesson : public Driver {
 public:
  explicit NextLesson(Language language = Language::English) : Driver(language) {
    const Shared<Pack> pack = load_pack(test::pack_with_steps(R"(
        {"type": "sow", "id": "s1", "position": "start", "move": 1},
        {"type": "predict", "id": "s2", "position": "start", "move": 2, "ask": "landing"},
        {"type": "sow", "id": "s4", "position": "start", "move": 4},
        {"type": "sow", "id": "s5", "position": "start", "move": 5})"));
    book.file_results(key, pupils.hand_in(pack, in_week(0)),
                      {{.editions = {pack}, .time = in_week(0)}});
    create_folder(file("out"));
    click("welcome.gradebook");
    click("book.tab.next");
  }

  std::vector<std::filesystem::path> make_follow_ups() {
    click("next.make");
    fill("files.name", file("out").u32string());
    click("files.accept");
    click("files.use-folder");
    return {std::filesystem::directory_iterator(file("out")), {}};
  }

  test::SimulatedClass pupils{{{{"Ada Ak", "1"}},
                               {{"Bora Bal", "2"}, {{"no-stone-left"}}},
                               {.pupil = {"Can Su", "3"}, .absent_percent = 100},
                               {{"Deniz Er", "4"}, {{"no-stone-left"}}}}};
  Gradebook book{book_file()};
  ClassKey key = book.enrol({{"5-A", pupils.list()}}).front().key;
};

TEST_CASE("a group's follow-up names nobody, and is owed until each has put it right") {
  NextLesson editor;
  CHECK(editor.text("next.need.1") == "Forgets to leave a stone: 2 pupils");
  CHECK(editor.text("next.group.1") == "Bora Bal (2), Deniz Er (4)");
  CHECK(editor.text("next.without.1") == "Need no follow-up (1): Ada Ak (1)");
  CHECK(editor.text("next.without.2") == "Have answered nothing yet (1): Can Su (3)");
  editor.choose("next.format", "pack");
  const auto files = editor.make_follow_ups();
  REQUIRE(files.size() == 1);
  CHECK(contains(editor.text("next.made"), "1 file is in"));
  CHECK(contains(editor.text("next.group.1.given"), files[0].stem().string()));
  for (const char* const name : {"Bora", "Deniz"}) {
    CHECK_FALSE(contains(files[0].filename().string() + read_file(files[0]), name));
  }
  CHECK(editor.make_follow_ups() == files);
  CHECK(editor.book.load(editor.key).assignments.size() == 2);

  const auto hand_in = [&](const Pupil& pupil) {
    const Submission work = editor.pupils.sit({pupil}, load_pack_file(files[0]), in_week(30));
    editor.book.file_results(editor.key, {.received = {{{}, work}}}, {});
    editor.wait(3);
  };
  hand_in({"Bora Bal", "2"});
  CHECK(editor.text("next.group.1") == "Deniz Er (4)");
  hand_in({"Deniz Er", "4"});
  CHECK(contains(editor.text("next.nothing"), "no mistake is still open"));
  CHECK_FALSE(editor.has("next.make"));
}

TEST_CASE("each pupil can have their own follow-up, and the recap can be saved") {
  NextLesson editor(Language::Turkish);
  editor.choose("next.format", "pack");
  editor.choose("next.grouping", "each");
  CHECK(editor.make_follow_ups().size() == 2);
  CHECK(contains(editor.text("next.group.2.given"), "Deniz-Er-4"));

  editor.click("next.save-recap");
  editor.fill("files.name", editor.file("recap").u32string());
  editor.click("files.accept");
  CHECK(load_pack_file(editor.file("recap.json")).title.in(Language::Turkish) == "Sınıf tekrarı");
}

}  // namespace
}  // namespace mangala::editor
