#include "editor/core/exporter.hpp"
#include "lesson/disclosure.hpp"
#include "pack/file.hpp"
#include "tests/editor/driver.hpp"
#include "tests/editor/random_edits.hpp"

namespace mangala::editor {
namespace {

struct ExportingEditor : Driver {
  explicit ExportingEditor(const Pack& pack = example_pack(), Language language = Language::English)
      : Driver(language) {
    write_file_atomically(file("example.json"), save_pack(pack));
    workspace().open(file("example.json"));
    settle();
  }

  void open_export(const std::string& kind) {
    click("menu.export");
    click("export." + kind);
  }

  /// Takes the name that is proposed, and gives the one new file with this extension.
  std::filesystem::path finish_export(const std::string& extension) {
    click("export.start");
    std::filesystem::path proposed = workspace().suggested_file();
    REQUIRE(proposed.extension() == extension);
    type(U"\n");
    CHECK(test::contains(text("export.status"), proposed.string()));
    click("dialog.close");
    return proposed;
  }
};

TEST_CASE("the Export menu makes a web page of the chosen lessons, in the chosen language") {
  ExportingEditor editor;
  editor.open_export("web");
  editor.click("export.lesson.1");
  editor.click("export.language.tr");
  editor.click("export.follow");
  const std::string page = read_file(editor.finish_export(".html"));

  CHECK(test::contains(page, R"(<html lang="tr">)"));
  const std::size_t start = page.find('{', page.find(R"(<script id="pack")"));
  const Pack inside = load_pack(page.substr(start, page.find("</script>", start) - start));
  Pack expected = example_pack();
  expected.lessons.erase(expected.lessons.begin());
  CHECK(inside == pupils_copy(expected));
  CHECK_FALSE(editor.document().modified());
}

TEST_CASE("the Export menu makes worksheets, and pictures of the selected step") {
  ExportingEditor editor(example_pack(), Language::Turkish);
  editor.open_export("worksheets");
  editor.click("export.paper.letter");
  CHECK(read_file(editor.finish_export(".pdf")).starts_with("%PDF"));

  editor.click("outline.2");
  editor.click("outline.2.1");
  editor.open_export("diagram");
  editor.click("export.format.svg");
  CHECK(test::contains(read_file(editor.finish_export(".svg")), "<svg"));
  editor.open_export("phone");
  CHECK(read_file(editor.finish_export(".png")).starts_with("\x89PNG"));
}

Pack pack_with_a_test() {
  return load_pack(test::pack_with_steps(R"(
      {"id": "a", "type": "quiz", "text": "Which?", "notes": "Hush",
       "choices": [{"text": "One", "correct": true}, {"text": "Two"}]},
      {"id": "b", "type": "select", "text": "Tap", "holes": ["S2"]})",
                                         R"("mode": "test",)"));
}

TEST_CASE("the Export menu makes a pupil's pack, and a teacher's copy when asked") {
  ExportingEditor editor(pack_with_a_test());
  editor.open_export("pack");
  const std::filesystem::path pupils = editor.finish_export(".json");
  CHECK(load_pack_file(pupils) == pupils_copy(pack_with_a_test()));
  editor.open_export("pack");
  editor.click("export.teacher");
  CHECK(load_pack_file(editor.finish_export(".json")) == pack_with_a_test());
  editor.open_export("web");
  editor.click("export.teacher");
  CHECK(test::contains(read_file(editor.finish_export(".html")), "Hush"));

  editor.drop({pupils});
  CHECK(test::contains(editor.text("banner"), "pupil's copy"));
  editor.click("outline.1.2");
  editor.open_export("worksheets");
  editor.click("export.start");
  CHECK(test::contains(editor.text("export.status"), "does not give the answers"));
}

TEST_CASE("a test shows its answers only if its author ticks the box") {
  ExportingEditor editor(pack_with_a_test());
  editor.click("outline.1");
  editor.click("lesson.show_answers");
  CHECK(editor.document().lesson()->show_answers);
  editor.choose("lesson.mode", "practice");
  CHECK_FALSE(editor.has("lesson.show_answers"));
}

TEST_CASE("no export replaces the open pack's own file") {
  ExportingEditor editor(pack_with_a_test());
  editor.open_export("pack");
  editor.click("export.start");
  editor.fill("files.name", U"example\n");
  CHECK(test::contains(editor.text("dialog.text"), "the pack that you are editing"));
  editor.click("dialog.agree");
  CHECK(load_pack_file(editor.file("example.json")) == pack_with_a_test());
}

TEST_CASE("the key goes beside the worksheets, and replaces nobody's file") {
  ExportingEditor editor;
  write_file_atomically(editor.file("week-answer-key.pdf"), "my own");
  editor.open_export("worksheets");
  editor.click("export.start");
  editor.fill("files.name", U"week\n");
  CHECK(test::contains(editor.text("export.status"), "week-answer-key-2.pdf"));
  CHECK(read_file(editor.file("week-answer-key-2.pdf")).starts_with("%PDF"));
  CHECK(read_file(editor.file("week-answer-key.pdf")) == "my own");
}

TEST_CASE("an export lists the pack's errors instead of asking for a file, and leads to them") {
  ExportingEditor editor(load_pack(test::pack_with_steps(R"(
      {"id": "fine", "type": "explain", "text": "Hello"},
      {"id": "hopeless", "type": "task", "goal": {"type": "win", "moves": 1}})")));
  editor.open_export("web");
  editor.click("export.start");
  CHECK(editor.workspace().prompt() == Prompt::None);
  CHECK(editor.has("export.error.1.text"));
  editor.click("export.error.1");
  CHECK(editor.step().id == "hopeless");
  CHECK_FALSE(editor.has("export.status"));
}

TEST_CASE("a title with no letters still gives files a name that is not hidden") {
  Pack pack = example_pack();
  pack.title = Text::plain("...?");
  ExportingEditor editor(pack);
  editor.open_export("worksheets");
  CHECK(editor.finish_export(".pdf").filename() == "mangala.pdf");

  editor.workspace().start_from_copy(editor.file("example.json"));
  editor.send(KeyTap::control('s'));
  CHECK(editor.text("files.name") == "mangala.json");
}

TEST_CASE("an export is saved even if its dialog was closed as it finished") {
  ExportingEditor editor;
  auto exporter = std::make_shared<Exporter>(ExportKind::Diagram, editor.document().snapshot(),
                                             Language::English, editor.document().place());
  exporter->start(editor.workspace().step_jobs());
  editor.workspace().ask_for_file(exporter->take_file_request().value());
  exporter.reset();
  editor.workspace().choose_file(editor.file("board"));
  CHECK(read_file(editor.file("board.png")).starts_with("\x89PNG"));
}

TEST_CASE("an export that cannot be saved says why, and can be tried again") {
  ExportingEditor editor;
  editor.open_export("worksheets");
  editor.click("export.start");
  editor.fill("files.name", U"missing/sheets\n");
  CHECK(test::contains(editor.text("dialog.text"), "sheets.pdf"));
  editor.click("dialog.agree");
  CHECK(std::filesystem::exists(editor.finish_export(".pdf")));
}

}  // namespace
}  // namespace mangala::editor
