#include <sstream>

#include "host/files.hpp"
#include "host/system.hpp"
#include "pack/check.hpp"
#include "tests/e2e/child.hpp"
#include "tests/support/helpers.hpp"

// These tests start their own X server, and work the real windows with xdotool.

namespace mangala {
namespace {

namespace fs = std::filesystem;
using Arguments = std::vector<std::string>;
using test::Child;
using test::wait_until;

class Desktop {
 public:
  Desktop() {
    wait_until("Xvfb", [this] { return server_.output().ends_with('\n'); });
    display_ = "DISPLAY=:" + server_.output().substr(0, server_.output().size() - 1);
    run({"setxkbmap", "tr"});
  }

  [[nodiscard]] fs::path file(const std::string& name) const { return folder_.path() / name; }

  /// With an empty PATH, so that the editor finds no zenity and shows its own file dialog.
  [[nodiscard]] Arguments command(const std::string& program, const Arguments& arguments) const {
    Arguments all{"env",
                  "-i",
                  display_,
                  "PATH=" + folder_.path().string(),
                  "HOME=" + folder_.path().string(),
                  "XDG_DATA_HOME=" + file("data").string(),
                  "LANG=C.UTF-8",
                  "SDL_AUDIODRIVER=dummy",
                  "ASAN_OPTIONS=detect_leaks=0",
                  (program_folder() / program).string()};
    all.insert(all.end(), arguments.begin(), arguments.end());
    return all;
  }

  void run(Arguments arguments) const {
    arguments.insert(arguments.begin(), {"env", display_, "LC_ALL=C.UTF-8"});
    REQUIRE(Child(arguments).finish() == 0);
  }

 private:
  test::TemporaryFolder folder_;
  Child server_{
      {"Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-noreset", "-nolisten", "tcp"}};
  std::string display_;
};

struct Control {
  std::string role;
  int x = 0;
  int y = 0;
  std::string text;
};

/// With no window manager, a window as large as the screen sits at its corner and has the keyboard.
class Window {
 public:
  Window(const Desktop& desktop, const std::string& program, Arguments arguments)
      : desktop_(desktop),
        description_(desktop.file(program + ".tsv")),
        process_(desktop.command(program, with_options(std::move(arguments)))) {}

  Child& process() { return process_; }

  [[nodiscard]] std::optional<Control> find(const std::string& id) const {
    std::istringstream lines(fs::exists(description_) ? read_file(description_) : "");
    for (std::string line; std::getline(lines, line);) {
      if (line.starts_with(id + '\t')) {
        std::istringstream fields(line.substr(id.size()));
        Control control{.text = line.substr(line.rfind('\t') + 1)};
        int width = 0;
        int height = 0;
        fields >> control.role >> control.x >> control.y >> width >> height;
        control.x += width / 2;
        control.y += height / 2;
        return control;
      }
    }
    return std::nullopt;
  }

  Control expect(const std::string& id, const std::string& words = "") {
    std::optional<Control> control;
    wait_until(id + " to say \"" + words + '"', [&] {
      REQUIRE_FALSE(process_.exit_status().has_value());
      control = find(id);
      return control && test::contains(control->text, words);
    });
    return *control;
  }

  void click(const std::string& id, const std::string& words = "") {
    const Control control = expect(id, words);
    desktop_.run({"xdotool", "mousemove", std::to_string(control.x), std::to_string(control.y),
                  "click", "1"});
  }

  void press(const std::string& key) const { desktop_.run({"xdotool", "key", key}); }
  void type(const std::string& words) const { desktop_.run({"xdotool", "type", "--", words}); }

  void type_into(const std::string& id, const std::string& words) const {
    wait_until(id + " to take the keyboard", [&] {
      const std::optional<Control> control = find(id);
      return control && control->role == "typing";
    });
    type(words);
  }

 private:
  [[nodiscard]] Arguments with_options(Arguments arguments) const {
    fs::remove(description_);
    arguments.insert(arguments.end(),
                     {"--lang", "en", "--size", "1366x768", "--describe", description_.string()});
    return arguments;
  }

  const Desktop& desktop_;
  fs::path description_;
  Child process_;
};

constexpr const char* task_text = "Çift yap: ığüşö";

void write_task(Window& editor) {
  editor.click("welcome.new");
  editor.click("overview.add.task");
  editor.expect("setup.notation");
  editor.press("F2");
  editor.type("6 2 0 4 3 2 2 0 5 1 5 2 r");
  editor.press("Return");
  editor.expect("setup.notation", "2,0,5,1,5,2/2,3,4,0,2,6 8-8 S");
  editor.expect("engine.detail", "Four is even");
  editor.click("suggestion.2", "Pairing takes 4");
  editor.expect("step.goal.which", "Pairing");
  editor.expect("engine.verdict", "One solution: pit 5");
  editor.click("step.text.tr");
  editor.type_into("step.text.tr", task_text);
  editor.expect("outline.1.1", task_text);
}

TEST_CASE("a task written in the editor's window is solved in the player's") {
  const Desktop desktop;
  const fs::path pack = desktop.file("class 4b.json");
  {
    Window editor(desktop, "mangala-editor", {});
    write_task(editor);
    editor.press("ctrl+s");
    editor.type_into("files.name", "class 4b");
    editor.press("Return");
    editor.expect("status", "class 4b.json · saved");
    editor.press("ctrl+q");
    CHECK(editor.process().finish() == 0);
  }
  CHECK(check_file(read_file(pack), {}).empty());

  Window player(desktop, "mangala-player", {pack.string(), "--step", "lesson-1/task"});
  player.expect("text", task_text);
  player.click("hole.S1");
  player.expect("feedback", "For pairing");
  // A tap that comes while stones are still moving only skips the animation.
  wait_until("the move to be taken back", [&] { return !player.find("skip"); });
  CHECK_FALSE(player.find("continue").has_value());
  player.click("hole.S5");
  player.expect("continue");
  player.expect("feedback", "Four is even");
}

TEST_CASE("an editor that is killed offers its work when it starts again") {
  const Desktop desktop;
  {
    Window editor(desktop, "mangala-editor", {});
    write_task(editor);
    wait_until("the autosave", [&] {
      const auto copies = json_files_in(desktop.file("data/mangala-tutor/editor/recovery"));
      return !copies.empty() && test::contains(read_file(copies[0]), task_text);
    });
    editor.process().send_signal(SIGKILL);
    editor.process().finish();
  }
  Window editor(desktop, "mangala-editor", {});
  editor.click("recovery.1.recover");
  CHECK(editor.expect("step.text.tr").text == task_text);
  editor.expect("engine.verdict", "One solution: pit 5");
  editor.expect("status", "unsaved");
}

}  // namespace
}  // namespace mangala
