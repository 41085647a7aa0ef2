#include <imgui.h>

#include <chrono>
#include <cstdlib>
#include <thread>

#include "pack/file.hpp"
#include "platform/files.hpp"
#include "tests/editor/driver.hpp"

namespace mangala::editor {
namespace {

namespace fs = std::filesystem;

struct PaperEditor : Driver {
  explicit PaperEditor(Language language = Language::English) : Driver(language) {
    write_file_atomically(file("week.json"), R"json({"format": "mangala-pack", "version": 1,
      "id": "p", "title": "Week $(3); 'x'", "lessons": [
        {"id": "lesson", "title": "Sowing", "steps": [{"id": "a", "type": "sow", "move": 1}]},
        {"id": "test", "title": "Check", "mode": "test", "steps": [
          {"id": "a", "type": "predict", "move": 4, "ask": "landing"},
          {"id": "b", "type": "select", "text": "Tap", "position": "start", "holes": ["S2"]}]}]})json");
    workspace().open(file("week.json"));
    settle();
    open_worksheets();
  }

  void open_worksheets() {
    click("menu.export");
    click("export.worksheets");
  }

  [[nodiscard]] std::string page() const { return text("export.preview.page"); }
  [[nodiscard]] std::string place() const { return text("export.preview.place"); }

  /// Another program is at work, so this takes real time.
  template <typename Condition>
  void wait_until(Condition is_met) {
    for (int tries = 0; tries < 3000 && !is_met(); ++tries) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
      wait(0.1);
    }
    REQUIRE(is_met());
  }
};

/// Makes a folder the only place where programs are found.
class StandInDesktop {
 public:
  StandInDesktop() { setenv("PATH", folder_.path().c_str(), 1); }
  StandInDesktop(const StandInDesktop&) = delete;
  StandInDesktop& operator=(const StandInDesktop&) = delete;
  ~StandInDesktop() { setenv("PATH", usual_path_.c_str(), 1); }

  void install_opener(const std::string& script) const {
    const fs::path opener = folder_.path() / "xdg-open";
    write_file_atomically(opener, "#!/bin/sh\n" + script + "\n");
    fs::permissions(opener, fs::perms::owner_all);
  }

 private:
  static std::string current_path() {
    const char* const path = std::getenv("PATH");
    return path == nullptr ? "" : path;
  }

  test::TemporaryFolder folder_;
  std::string usual_path_ = current_path();
};

TEST_CASE("the preview shows each page of the sheets and the key, and follows the choices") {
  PaperEditor editor;
  CHECK(editor.place() == "1 / 2");
  const std::string first = editor.page();
  editor.click("export.preview.next");
  CHECK(editor.place() == "2 / 2");
  const std::string second = editor.page();
  CHECK(second != first);
  editor.press({Key::PageDown, Key::PageUp});
  CHECK(editor.page() == first);
  editor.click("export.language.tr");
  CHECK(editor.page() != first);
  editor.click("export.language.en");

  editor.click("export.preview.key");
  CHECK(editor.place() == "1 / 1");
  CHECK(editor.text("export.print") == "Print the key…");
  editor.click("export.parts.sheets");
  CHECK(editor.page() == first);
  CHECK(editor.text("export.print") == "Print the sheets…");

  editor.click("export.preview.next");
  editor.click("export.lesson.2");
  CHECK(editor.place() == "1 / 1");
  CHECK_FALSE(editor.has("export.versions.2"));
  editor.click("export.lesson.1");
  CHECK_FALSE(editor.has("export.preview.page"));
}

TEST_CASE("versions and a class list are chosen beside the preview") {
  PaperEditor editor(Language::Turkish);
  editor.click("export.lesson.1");
  CHECK_FALSE(editor.has("export.two-sided"));
  editor.click("export.versions.3");
  CHECK(editor.place() == "1 / 6");
  CHECK(test::contains(editor.text("export.notice.1"), "her grupta aynı: "));
  CHECK(test::contains(editor.text("export.status"), "uyarı"));
  editor.click("export.two-sided");
  CHECK(editor.place() == "1 / 3");

  ImGui::SetClipboardText("");
  editor.click("export.paste-list");
  CHECK(editor.has("list.status"));
  editor.click("list.cancel");
  write_file_atomically(editor.file("list.txt"),
                        "Ay\xFE"
                        "e I\xFE\xFDk\nCan Er\nEce Su\nAli Ak\n");
  editor.click("export.open-list");
  editor.fill("files.name", U"list.txt\n");
  editor.click("dialog.agree");
  editor.click("list.confirm");
  CHECK(editor.place() == "1 / 4");
  const std::string without_class = editor.page();
  editor.fill("export.class", U"5-A\n");
  CHECK(editor.page() != without_class);

  editor.click("export.start");
  editor.fill("files.name", U"sinav\n");
  CHECK(test::contains(editor.text("export.status"), "Çalışma kâğıtları: 4 sayfa."));
  CHECK(test::contains(editor.text("export.status"), "3 sayfa."));
}

TEST_CASE("a class list can be dropped on the dialog, and taken off again") {
  PaperEditor editor;
  write_file_atomically(editor.file("list.csv"), "12;Ayşe Işık\n7;Can Er\n31;Ece Su\n");
  editor.drop({editor.file("list.csv")});
  editor.click("list.confirm");
  CHECK(editor.place() == "1 / 12");
  editor.click("export.forget-list");
  CHECK(editor.place() == "1 / 2");
}

TEST_CASE("the worksheets' choices follow their lessons through an edit, but not to another pack") {
  PaperEditor editor;
  editor.click("export.lesson.1");
  editor.click("export.versions.4");
  write_file_atomically(editor.file("list.csv"), "12;Ayşe Işık\n7;Can Er\n31;Ece Su\n");
  editor.drop({editor.file("list.csv")});
  editor.click("list.confirm");
  editor.click("export.preview.key");
  const std::string key = editor.page();
  REQUIRE(editor.place() == "1 / 4");
  editor.click("dialog.close");

  Pack pack = editor.document().pack();
  std::swap(pack.lessons[0], pack.lessons[1]);
  editor.workspace().document()->apply({}, pack, Place::of(0, 0));
  editor.settle();
  editor.open_worksheets();
  editor.click("export.preview.key");
  CHECK(editor.place() == "1 / 4");
  CHECK(editor.page() == key);
  editor.click("dialog.close");

  editor.workspace().save();
  fs::copy_file(editor.file("week.json"), editor.file("other.json"));
  editor.workspace().open(editor.file("other.json"));
  editor.settle();
  editor.open_worksheets();
  CHECK(editor.place() == "1 / 2");
  CHECK_FALSE(editor.has("export.forget-list"));
}

TEST_CASE("errors are listed in place of the preview, and lead to their steps") {
  PaperEditor editor;
  editor.click("dialog.close");
  write_file_atomically(editor.file("bad.json"), test::pack_with_steps(R"(
      {"id": "fine", "type": "sow", "move": 1}, {"id": "far", "type": "sow", "move": 8})"));
  editor.workspace().open(editor.file("bad.json"));
  editor.settle();
  editor.open_worksheets();
  CHECK(test::contains(editor.text("export.error.1.text"), "8"));
  editor.click("export.error.1");
  CHECK(editor.step().id == "far");
  CHECK_FALSE(editor.has("export.start"));
}

TEST_CASE("a double click on Print opens one viewer, and a later click another") {
  const StandInDesktop desktop;
  PaperEditor editor;
  const fs::path told = editor.file("told");
  desktop.install_opener(R"(printf '%s' "$1" > ')" + told.string() + "'");
  editor.click("export.print");
  editor.click("export.print");
  editor.wait_until([&] { return fs::exists(told) && read_file(told).ends_with(".pdf"); });
  const fs::path spool = fs::path(read_file(told)).parent_path().parent_path();
  CHECK_FALSE(fs::exists(spool / "2"));
  editor.wait(2);
  editor.click("export.print");
  CHECK(fs::exists(spool / "2"));
  editor.wait_until([&] { return fs::path(read_file(told)).parent_path() == spool / "2"; });
}

TEST_CASE("Print hands a private PDF to the desktop's opener, and leaves none behind") {
  const StandInDesktop desktop;
  std::optional<exports::Printer> printer;
  PaperEditor editor;
  const fs::path told = editor.file("told");
  desktop.install_opener(R"(printf '%s\n' "$@" > ')" + told.string() + "'");
  const auto printed_file = [&] {
    fs::remove(told);
    editor.click("export.print");
    editor.wait_until([&] { return fs::exists(told) && read_file(told).ends_with('\n'); });
    const std::string line = read_file(told);
    return fs::path(line.substr(0, line.size() - 1));
  };
  const fs::path sheets = printed_file();
  CHECK(sheets.filename() == "Week-3-x.pdf");
  CHECK(read_file(sheets).starts_with("%PDF"));
  CHECK(fs::status(sheets.parent_path().parent_path()).permissions() == fs::perms::owner_all);
  CHECK(test::contains(editor.text("export.status"), "Print it from there"));
  editor.click("export.preview.key");
  const fs::path key = printed_file();
  CHECK(key.filename() == "Week-3-x-answer-key.pdf");
  CHECK(read_file(key) != read_file(sheets));

  desktop.install_opener("true");
  printer.emplace(editor.file("spool"));
  printer->open("key.pdf", "%PDF");
  CHECK(fs::exists(editor.file("spool")));
  printer.reset();
  CHECK_FALSE(fs::exists(editor.file("spool")));
}

TEST_CASE("Print says what to do if there is no opener, or it finds no viewer") {
  const StandInDesktop desktop;
  PaperEditor editor;
  editor.click("export.print");
  CHECK(test::contains(editor.text("export.status"), "Cannot start xdg-open"));
  desktop.install_opener("exit 3");
  editor.wait(2);
  editor.click("export.print");
  editor.wait_until([&] { return test::contains(editor.text("export.status"), "no program"); });
  CHECK(test::contains(editor.text("export.status"), "Export it, and print the file"));
}

}  // namespace
}  // namespace mangala::editor
