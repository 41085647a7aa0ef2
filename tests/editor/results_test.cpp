#include <imgui.h>

#include "editor/core/dropped.hpp"
#include "learner/result_code.hpp"
#include "pack/file.hpp"
#include "platform/encoding.hpp"
#include "platform/files.hpp"
#include "tests/editor/driver.hpp"
#include "tests/support/pupils.hpp"

namespace mangala::editor {

using test::contains;

TEST_CASE("a teacher drops a folder, pastes a chat, gives a class list and saves a spreadsheet") {
  Driver editor;
  create_folder(editor.file("4A"));
  write_file_atomically(editor.file("4A/ayşe.json"),
                        read_file(test::source_file("tests/data/result-1.json")));
  write_file_atomically(editor.file("4A/cut.json"), "{");
  write_file_atomically(editor.file("list.csv"), "No;Adı Soyadı\n123;AYŞE IŞIK\n45;İlker\n6;Can");

  editor.drop({editor.file("4A")});
  CHECK(editor.has("book.lacks-pack"));
  editor.drop({test::source_file("tests/data/example-pack.json")});
  CHECK(editor.text("results.first-time").ends_with("20% (1 of 5)"));
  CHECK(editor.text("book.note.1").starts_with("cut.json: "));

  editor.drop({editor.file("list.csv"), editor.file("4A")});
  editor.click("list.confirm");
  const std::string code = write_result_code(test::submission_after({"can", "6"}, {{"try", "S6"}}));
  ImGui::SetClipboardText(("[10:31] Can: " + code).c_str());
  editor.send(KeyTap::control('v'));
  CHECK(editor.text("results.missing") == "Missing (1): İlker (45)");
  CHECK(editor.text("results.pupil.3") == "Can (6) 0/5");
  CHECK(editor.text("results.wrong").ends_with("(2 pupils): sowed pit 6"));
  CHECK(editor.text("results.board") == "1,2,5,0,3,4/2,2,4,6,2,2 8-7 S");
  CHECK(contains(editor.text("results.rule.repeat-turn"), "3 of 3"));
  editor.click("results.step.1.2");
  CHECK(editor.text("results.wrong").ends_with("the opponent's pit 1"));

  editor.choose("book.assignment", "semicolon");
  editor.fill("files.name", editor.file("it's 4A").u32string());
  editor.click("files.accept");
  CHECK(contains(read_file(editor.file("it's 4A.csv")), "\r\nCan;6;yes;0;5;"));

  editor.send(KeyTap::control('l'));
  editor.choose("results.lesson", "puzzles");
  CHECK(editor.text("results.pupil.3") == "Can (6) –");
  editor.click("book.close");
  CHECK_FALSE(editor.document().modified());
}

TEST_CASE("a large file that is dropped is known by its start") {
  const test::TemporaryFolder folder;
  const auto kind_of = [&](const char* name, const std::string& start) {
    write_file_atomically(folder.path() / name, start + std::string(2'000'000, '\n'));
    return kind_of_dropped(folder.path() / name);
  };
  CHECK(kind_of("pack.txt", save_pack({.id = "long"})) == Dropped::Pack);
  CHECK(kind_of("chat.txt", "[10:31] Ali: Merhaba") == Dropped::Results);
  CHECK(kind_of("photo.jpg", "\xFF\xD8\xFF") == Dropped::Picture);
  CHECK(kind_of("list.xlsx", "PK\x03\x04") == Dropped::ClassList);
}

TEST_CASE("a pack, a class list or a chat that is not UTF-8 opens once its encoding is chosen") {
  Driver editor;
  const Pack pack{.id = "taş", .title = Text::plain("Işık")};
  write_file_atomically(editor.file("pack.json"), as_utf16("\uFEFF" + save_pack(pack)));
  editor.drop({editor.file("pack.json")});
  CHECK(contains(editor.text("dialog.preview"), "not text in windows-1254"));
  editor.press({Key::Enter});
  editor.choose("dialog.encoding", "utf-16");
  CHECK(contains(editor.text("dialog.preview"), "Işık"));
  editor.click("dialog.agree");
  editor.send(KeyTap::control('s'));
  CHECK(load_pack_file(editor.file("pack.json")).title == pack.title);

  write_file_atomically(editor.file("4A.csv"), "45;\xDDlker\r\n");
  editor.drop({editor.file("4A.csv")});
  CHECK(editor.text("dialog.preview") == "45;İlker");
  editor.click("dialog.agree");
  editor.type(U"4-A");
  editor.click("list.confirm");
  editor.click("book.tab.pupils");
  CHECK(editor.text("book.pupil.1") == "İlker (45)");

  create_folder(editor.file("4A"));
  write_file_atomically(editor.file("4A/chat.txt"),
                        "\xD6\x64\x65v: " + write_result_code(test::Notebook().hand_in(pack)));
  editor.drop({editor.file("4A")});
  editor.click("dialog.encoding");
  editor.press({Key::Escape, Key::Escape});
  CHECK_FALSE(editor.has("dialog.preview"));
  editor.drop({editor.file("4A")});
  CHECK(editor.text("dialog.preview").starts_with("Ödev"));
  editor.click("dialog.agree");
  CHECK(editor.text("book.tray.1.source").starts_with("Işık"));
}

TEST_CASE("any lesson of a long pack can be chosen, whatever its id") {
  Driver editor;
  Pack pack{.id = "long"};
  for (int number = 1; number <= 40; ++number) {
    const std::string name = std::to_string(number);
    pack.lessons.emplace_back(Lesson{.id = name + "###", .title = Text::plain(name)});
  }
  write_file_atomically(editor.file("long.json"), save_pack(pack));
  write_file_atomically(editor.file("a.json"), write_result_file(test::Notebook().hand_in(pack)));
  editor.drop({editor.file("long.json")});
  editor.drop({editor.file("a.json")});
  editor.choose("results.lesson", "40###");
  CHECK(editor.text("results.lesson") == "40");
}

TEST_CASE("results for a shipped course need no open pack") {
  Driver editor(Language::Turkish);
  const Shared<Pack> course = load_pack_file(test::source_file("lessons/kalah.json"));
  create_folder(editor.file("4A"));
  write_file_atomically(editor.file("4A/a.json"),
                        write_result_file(test::Notebook().hand_in(*course)));
  editor.click("welcome.gradebook");
  editor.click("book.result-folder");
  editor.fill("files.name", editor.file("4A").u32string());
  editor.click("files.accept");
  editor.click("files.use-folder");
  CHECK(editor.text("results.pack") == course->title.in(Language::Turkish));

  ImGui::SetClipboardText("12\n");
  editor.choose("book.add", "paste-list");
  CHECK(contains(editor.text("list.status"), "kimse yok"));
}

}  // namespace mangala::editor
