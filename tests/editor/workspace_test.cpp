#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <sstream>
#include <thread>

#include "pack/file.hpp"
#include "tests/editor/driver.hpp"
#include "tests/editor/random_edits.hpp"

namespace mangala::editor {
namespace {

namespace fs = std::filesystem;

void retitle(Workspace& workspace, const std::string& title) {
  Step step = *workspace.document()->step();
  step.title = Text::plain(title);
  replace_step(*workspace.document(), {Message::literal("Title")}, step);
}

std::string first_title(const Pack& pack) {
  return pack.lessons[0]->steps[0]->title.in(Language::English);
}

/// A folder with a tidy copy of the example pack.
struct Desk {
  Desk() { write_file_atomically(file, save_pack(example_pack())); }

  [[nodiscard]] Workspace editor() const {
    return {inline_services(folder.path()), Language::English, false};
  }

  /// A program that stands in for the system's dialog or for the player.
  [[nodiscard]] fs::path script(const std::string& name, const std::string& commands) const {
    write_file_atomically(folder.path() / name, "#!/bin/sh\n" + commands + "\n");
    fs::permissions(folder.path() / name, fs::perms::owner_all);
    return folder.path() / name;
  }

  test::TemporaryFolder folder;
  fs::path file = folder.path() / "sınıf 4b.json";
};

template <typename Condition>
void update_until(Workspace& workspace, Condition condition) {
  for (int count = 0; count < 6000 && !condition(); ++count) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    workspace.update(0);
  }
  REQUIRE(condition());
}

TEST_CASE_FIXTURE(Desk, "a killed editor's work is recovered") {
  const pid_t child = fork();
  if (child == 0) {
    Workspace doomed = editor();
    doomed.open(file);
    retitle(doomed, "Not saved");
    doomed.update(0);
    doomed.update(1.5);
    raise(SIGKILL);
  }
  int status = 0;
  waitpid(child, &status, 0);
  REQUIRE(WIFSIGNALED(status));

  Workspace next = editor();
  REQUIRE(next.abandoned().size() == 1);
  next.recover(0);
  CHECK(first_title(next.document()->pack()) == "Not saved");
  CHECK(next.document()->modified());
  CHECK(load_pack_file(file) == example_pack());
  // The copy now belongs to a running editor.
  CHECK(editor().abandoned().empty());
  CHECK(json_files_in(folder.path() / "user/recovery").size() == 1);

  next.save();
  CHECK(first_title(load_pack_file(file)) == "Not saved");
  CHECK(json_files_in(folder.path() / "user/recovery").empty());
}

TEST_CASE_FIXTURE(Desk, "an editor that is told to end keeps even its last change") {
  {
    Workspace ending = editor();
    ending.open(file);
    retitle(ending, "Last moment");
  }
  write_file_atomically(folder.path() / "user/recovery/damaged.json", "{\"format\": \"mangala-rec");
  const Workspace next = editor();
  REQUIRE(next.abandoned().size() == 1);
  CHECK(first_title(next.abandoned()[0].draft.pack) == "Last moment");
}

TEST_CASE_FIXTURE(Desk, "closing asks about unsaved work") {
  Workspace workspace = editor();
  workspace.open(file);
  retitle(workspace, "Changed");
  workspace.quit();
  REQUIRE(workspace.prompt() == Prompt::SaveChanges);
  SUBCASE("cancel") {
    workspace.cancel();
    workspace.save();
    CHECK_FALSE(workspace.has_quit());
  }
  SUBCASE("save") {
    workspace.agree();
    CHECK(workspace.has_quit());
    CHECK(first_title(load_pack_file(file)) == "Changed");
  }
  SUBCASE("discard") {
    workspace.discard_changes();
    CHECK(workspace.has_quit());
    CHECK(load_pack_file(file) == example_pack());
    CHECK(json_files_in(folder.path() / "user/recovery").empty());
  }
}

TEST_CASE_FIXTURE(Desk, "a save on a full disk keeps the work and the old file") {
  Workspace workspace = editor();
  workspace.open(file);
  retitle(workspace, "Precious");
  workspace.quit();

  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tiny{100, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tiny);
  workspace.agree();
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);

  REQUIRE(workspace.prompt() == Prompt::SaveFailed);
  CHECK(test::contains(test::english(workspace.question_detail()), "the disk is full"));
  CHECK(load_pack_file(file) == example_pack());
  CHECK_FALSE(workspace.has_quit());

  workspace.agree();
  workspace.choose_file(folder.path() / "elsewhere");
  CHECK(first_title(load_pack_file(folder.path() / "elsewhere.json")) == "Precious");
  CHECK(load_pack_file(folder.path() / "elsewhere.json").id == example_pack().id);
  CHECK(workspace.has_quit());
}

TEST_CASE_FIXTURE(Desk, "a change on disk is noticed, and neither version is lost unasked") {
  Workspace workspace = editor();
  workspace.open(file);
  retitle(workspace, "Mine");
  Pack theirs = example_pack();
  theirs.author = Text::plain("Another window");
  write_file_atomically(file, save_pack(theirs));
  workspace.update(10);
  CHECK(workspace.changed_on_disk());

  workspace.save();
  CHECK(workspace.prompt() == Prompt::OverwriteChanged);
  CHECK(load_pack_file(file) == theirs);
  workspace.cancel();

  workspace.reload();
  CHECK(workspace.document()->pack() == theirs);
  workspace.document()->undo();
  workspace.save();
  CHECK(first_title(load_pack_file(file)) == "Mine");
}

TEST_CASE("an author is asked before a save drops the file's comments") {
  Driver editor;
  const fs::path file = editor.file("4-B.json");
  const std::string commented = "// 4-B için\n" + save_pack(example_pack());
  write_file_atomically(file, commented);
  editor.drop({file});
  CHECK(test::contains(editor.text("banner"), "comments"));
  editor.send(KeyTap::control('s'));
  CHECK(test::contains(editor.text("dialog.text"), "removes the comments from 4-B.json"));
  CHECK(read_file(file) == commented);
  editor.click("dialog.agree");
  CHECK(read_file(file) == save_pack(example_pack()));
  CHECK_FALSE(editor.has("banner"));
  editor.send(KeyTap::control('s'));
  CHECK(editor.workspace().prompt() == Prompt::None);
}

TEST_CASE("Save as makes a new pack, unless the author says that it is a new edition") {
  Driver editor;
  Pack original = example_pack();
  original.edition = 3;
  write_file_atomically(editor.file("week 1.json"), save_pack(original));
  editor.drop({editor.file("week 1.json")});
  retitle(editor.workspace(), "Changed");
  editor.save_as("next");
  CHECK(test::contains(editor.text("dialog.text"), "next.json"));
  CHECK_FALSE(fs::exists(editor.file("next.json")));

  SUBCASE("a new pack, which no undo turns back into the old one") {
    editor.type(U"\n");
    const Pack saved = load_pack_file(editor.file("next.json"));
    CHECK(saved.id != original.id);
    CHECK(saved.edition == 1);
    CHECK(saved == editor.document().pack());
    CHECK_FALSE(editor.document().modified());
    editor.send(KeyTap::control('z'));
    CHECK(editor.document().pack() == with_identity(original, {saved.id}));
  }
  SUBCASE("a new edition") {
    editor.click("dialog.new-edition");
    CHECK(load_pack_file(editor.file("next.json")).id == original.id);
    CHECK(load_pack_file(editor.file("next.json")).edition == 4);
  }
  SUBCASE("neither") {
    editor.click("dialog.cancel");
    CHECK_FALSE(fs::exists(editor.file("next.json")));
    CHECK(editor.document().pack().id == original.id);
  }
  CHECK(load_pack_file(editor.file("week 1.json")) == original);
}

TEST_CASE_FIXTURE(Desk, "Save as keeps a pack's id where the author cannot mean a new pack") {
  Workspace workspace = editor();
  workspace.open(file);
  Pack expected = example_pack();
  fs::path target = folder.path() / "other.json";
  SUBCASE("onto its own file") {
    target = file;
    workspace.save_as();
    workspace.choose_file(folder.path() / "." / file.filename());
    workspace.agree();
  }
  SUBCASE("to escape a conflict") {
    write_file_atomically(file, "changed");
    workspace.save();
    REQUIRE(workspace.prompt() == Prompt::OverwriteChanged);
    workspace.save_elsewhere();
    workspace.choose_file(target);
  }
  SUBCASE("after the author has typed an id") {
    expected.id = "week-2";
    workspace.document()->apply({}, expected, {});
    workspace.save_as();
    workspace.choose_file(target);
  }
  CHECK(workspace.prompt() == Prompt::None);
  CHECK(load_pack_file(target) == expected);
}

TEST_CASE_FIXTURE(Desk, "a Save as that fails changes no id, and asks again at the next place") {
  Workspace workspace = editor();
  workspace.open(file);
  workspace.save_as();
  workspace.choose_file(folder.path() / "missing" / "next");
  workspace.agree();
  REQUIRE(workspace.prompt() == Prompt::SaveFailed);
  CHECK(workspace.document()->pack() == example_pack());
  workspace.agree();
  workspace.choose_file(folder.path() / "next");
  CHECK(workspace.prompt() == Prompt::NewPackOrEdition);
}

TEST_CASE("the editor's own files keep the exact spelling of a path") {
  const fs::path file = "/home/Ays\u0327e/paket.json";
  const Settings settings{.recent = {file}};
  CHECK(read_settings(write_settings(settings)) == settings);
  CHECK(read_draft(write_draft({example_pack(), file, ""})).file == file);
}

TEST_CASE_FIXTURE(Desk, "a draft keeps its errors and unknown keys, and a word changes one line") {
  write_file_atomically(file,
                        save_pack(load_pack(test::pack_with_steps(
                            R"({"id": "a", "type": "task", "title": "One", "future": [1, {"b": 2}],
                                      "position": "0,0/9 nonsense", "goal": {"type": "dance"}},
                                     {"id": "b", "type": "hologram", "depth": 3})"))));
  std::istringstream before(read_file(file));
  Workspace workspace = editor();
  workspace.open(file);
  retitle(workspace, "Two");
  workspace.save();

  CHECK(test::contains(read_file(file), "\"future\""));
  std::istringstream after(read_file(file));
  int changed_lines = 0;
  for (std::string old_line, new_line; std::getline(before, old_line);) {
    std::getline(after, new_line);
    changed_lines += old_line == new_line ? 0 : 1;
  }
  CHECK(changed_lines == 1);
  CHECK(load_pack_file(file) == workspace.document()->pack());
}

TEST_CASE_FIXTURE(Desk, "a file that cannot be opened leaves the open pack alone") {
  Workspace workspace = editor();
  workspace.open(file);
  write_file_atomically(folder.path() / "bad.json", "{\n  \"format\" 1}");
  workspace.open(folder.path() / "bad.json");
  CHECK(workspace.prompt() == Prompt::Failure);
  CHECK(test::contains(test::english(workspace.question_detail()), "Line 2"));
  CHECK(workspace.file() == file);
}

TEST_CASE_FIXTURE(Desk, "a copy has an id of its own, and never overwrites a file unasked") {
  Workspace workspace = editor();
  workspace.start_from_copy(file);
  CHECK(workspace.document()->pack().id != example_pack().id);
  workspace.save();
  REQUIRE(workspace.prompt() == Prompt::FileToSave);
  workspace.choose_file(fs::path(file).replace_extension());
  CHECK(workspace.prompt() == Prompt::ReplaceFile);
  CHECK(load_pack_file(file) == example_pack());
}

TEST_CASE_FIXTURE(Desk, "settings and recent files outlive the editor") {
  Workspace first = editor();
  first.set_language(Language::Turkish);
  first.set_text_percent(900);
  first.open(file);
  const Workspace second = editor();
  CHECK(second.language() == Language::Turkish);
  CHECK(second.settings().text_percent == Settings::largest_text);
  CHECK(second.settings().recent == std::vector{file});
  CHECK(read_settings("\xff\xfe{") == Settings());
  CHECK(read_settings(R"({"format": "mangala-editor-settings", "version": 1, "recent": 3,
                          "text_percent": -4, "language": []})") == Settings());
}

TEST_CASE("the released editor's settings and unsaved work open whole") {
  CHECK(read_settings(R"({"format": "mangala-editor-settings", "version": 1, "language": "tr",
                          "text_percent": 150, "recent": ["/a.json"]})") ==
        Settings{.language = Language::Turkish, .text_percent = 150, .recent = {"/a.json"}});
  const std::string pack = read_file(test::source_file("tests/data/released/pack.json"));
  const Draft draft = read_draft(R"({"format": "mangala-recovery", "version": 1, "file": "/a.json",
                                     "fingerprint": "7-7", "pack": )" +
                                 pack + "}");
  CHECK(draft.pack == load_pack(pack));
  CHECK(draft.file == "/a.json");
  CHECK(draft.fingerprint == "7-7");
}

TEST_CASE_FIXTURE(Desk, "two editors keep each other's settings") {
  Workspace first = editor();
  Workspace second = editor();
  first.set_language(Language::Turkish);
  second.open(file);
  first.set_text_percent(150);
  CHECK(editor().settings() ==
        Settings{.language = Language::Turkish, .text_percent = 150, .recent = {file}});
  CHECK(second.settings().text_percent == 100);
}

TEST_CASE_FIXTURE(Desk, "the system's dialog chooses a file, cancels, or breaks") {
  const auto open_with = [this](const std::string& commands, Prompt then) {
    Services services = inline_services(folder.path());
    services.dialog_program = script("dialog", commands).string();
    Workspace workspace(services, Language::English, false);
    workspace.choose_and_open();
    REQUIRE(workspace.system_dialog_is_open());
    update_until(workspace, [&] { return !workspace.system_dialog_is_open(); });
    CHECK(workspace.prompt() == then);
    return workspace.file();
  };
  CHECK(open_with("echo '" + file.string() + "'", Prompt::None) == file);
  CHECK(open_with("exit 1", Prompt::None).empty());
  CHECK(open_with("exit 255", Prompt::FileToOpen).empty());
}

TEST_CASE_FIXTURE(Desk, "the player is given the unsaved pack and the selected step") {
  Services services = inline_services(folder.path());
  services.player_program = script("player", R"(cp "$1" "$0.json"; echo "$4" > "$0.step"; exit 3)");
  Workspace workspace(services, Language::English, false);
  workspace.open(file);
  retitle(workspace, "Unsaved");
  workspace.document()->select(Place::of(1, 0));
  workspace.open_in_player();
  update_until(workspace, [&] { return !workspace.notice().empty(); });
  CHECK(first_title(load_pack_file(folder.path() / "player.json")) == "Unsaved");
  CHECK(read_file(folder.path() / "player.step") == "--step=puzzles/win-in-2\n");
}

}  // namespace
}  // namespace mangala::editor
