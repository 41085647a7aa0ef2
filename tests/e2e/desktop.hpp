#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "platform/files.hpp"
#include "platform/system.hpp"
#include "tests/e2e/child.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

using Arguments = std::vector<std::string>;

/// An X server of its own, worked with xdotool.
class Desktop {
 public:
  explicit Desktop(const Arguments& server_options = {}) : server_(server_command(server_options)) {
    wait_until("Xvfb", [this] { return server_.output().ends_with('\n'); });
    display_ = "DISPLAY=:" + server_.output().substr(0, server_.output().size() - 1);
    run({"setxkbmap", "tr"});
  }

  /// As a setting of the environment.
  [[nodiscard]] const std::string& display() const { return display_; }

  [[nodiscard]] std::filesystem::path file(const std::string& name) const {
    return folder_.path() / name;
  }

  /// A program is the build's unless its path is given.
  /// With an empty PATH, so that the editor finds no zenity and shows its own file dialog.
  /// The `settings` of the environment win over the usual ones.
  [[nodiscard]] Arguments command(const std::string& program, const Arguments& arguments,
                                  const Arguments& settings = {}) const {
    Arguments all{"env",
                  "-i",
                  display_,
                  "PATH=" + folder_.path().string(),
                  "HOME=" + folder_.path().string(),
                  "XDG_DATA_HOME=" + file("data").string(),
                  "LANG=C.UTF-8",
                  "SDL_AUDIODRIVER=dummy",
                  "ASAN_OPTIONS=detect_leaks=0"};
    all.insert(all.end(), settings.begin(), settings.end());
    all.push_back((program_folder() / program).string());
    all.insert(all.end(), arguments.begin(), arguments.end());
    return all;
  }

  void run(Arguments arguments) const {
    arguments.insert(arguments.begin(), {"env", display_, "LC_ALL=C.UTF-8"});
    REQUIRE(Child(arguments).finish() == 0);
  }

 private:
  static Arguments server_command(Arguments options) {
    options.insert(options.begin(), {"Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24",
                                     "-noreset", "-nolisten", "tcp"});
    return options;
  }

  TemporaryFolder folder_;
  Child server_;
  std::string display_;
};

struct Control {
  std::string id;
  std::string role;
  int left = 0;
  int x = 0;
  int y = 0;
  std::string text;
};

/// With no window manager, a window as large as the screen sits at its corner and has the keyboard.
class Window {
 public:
  Window(const Desktop& desktop, const std::string& program, Arguments arguments,
         const Arguments& settings = {})
      : desktop_(desktop),
        description_(desktop.file(std::filesystem::path(program).filename().string() + ".tsv")),
        process_(desktop.command(program, with_options(std::move(arguments)), settings)) {}

  Child& process() { return process_; }

  /// Those in view when the window last came to rest.
  [[nodiscard]] std::vector<Control> controls() const {
    std::istringstream lines(std::filesystem::exists(description_) ? read_file(description_) : "");
    std::vector<Control> all;
    for (std::string line; std::getline(lines, line);) {
      const std::size_t tab = line.find('\t');
      std::istringstream fields(line.substr(tab));
      Control control{.id = line.substr(0, tab), .text = line.substr(line.rfind('\t') + 1)};
      int width = 0;
      int height = 0;
      fields >> control.role >> control.x >> control.y >> width >> height;
      control.left = control.x;
      control.x += width / 2;
      control.y += height / 2;
      all.push_back(std::move(control));
    }
    return all;
  }

  [[nodiscard]] std::optional<Control> find(const std::string& id) const {
    for (const Control& control : controls()) {
      if (control.id == id) {
        return control;
      }
    }
    return std::nullopt;
  }

  Control expect(const std::string& id, const std::string& words = "") {
    return await(id + " to say \"" + words + '"',
                 [&](const Control& each) { return each.id == id && contains(each.text, words); });
  }

  Control expect_among(const std::string& prefix, const std::string& words) {
    return await(prefix + "* to say \"" + words + '"', [&](const Control& each) {
      return each.id.starts_with(prefix) && contains(each.text, words);
    });
  }

  void expect_role(const std::string& id, const std::string& role) {
    await(id + " to be " + role,
          [&](const Control& each) { return each.id == id && each.role == role; });
  }

  void expect_gone(const std::string& id) const {
    wait_until(id + " to go", [&] { return !find(id); });
  }

  void click(const std::string& id, const std::string& words = "") {
    const Control control = await(id + " to be usable", [&](const Control& each) {
      return each.id == id && each.role != "disabled" && contains(each.text, words);
    });
    finger_.pause_before(control.x, control.y);
    desktop_.run({"xdotool", "mousemove", std::to_string(control.x), std::to_string(control.y),
                  "click", "1"});
    ++clicks_;
  }

  void choose(const std::string& id, const std::string& option) {
    click(id);
    click(id + "." + option);
    expect_gone(id + "." + option);
  }

  [[nodiscard]] int clicks() const { return clicks_; }

  void press(const std::string& key) const { desktop_.run({"xdotool", "key", key}); }
  void type(const std::string& words) const { desktop_.run({"xdotool", "type", "--", words}); }

  void type_into(const std::string& id, const std::string& words) {
    expect_role(id, "typing");
    type(words);
  }

  /// In the editor's own file dialog.
  void give_file_name(const std::filesystem::path& file) {
    type_into("files.name", "");
    press("ctrl+a");
    type(file.string());
    press("Return");
  }

 private:
  Control await(const std::string& what, const std::function<bool(const Control&)>& suits) {
    std::vector<Control> all;
    try {
      wait_until(what, [&] {
        REQUIRE_FALSE(process_.exit_status().has_value());
        all = controls();
        return std::any_of(all.begin(), all.end(), suits);
      });
    } catch (const std::runtime_error& error) {
      std::string shown;
      for (const Control& each : all) {
        shown += "\n" + each.id + ": " + each.text;
      }
      throw std::runtime_error(std::string(error.what()) + ", in this window:" + shown);
    }
    return *std::find_if(all.begin(), all.end(), suits);
  }

  [[nodiscard]] Arguments with_options(Arguments arguments) const {
    std::filesystem::remove(description_);
    if (std::find(arguments.begin(), arguments.end(), "--lang") == arguments.end()) {
      arguments.insert(arguments.end(), {"--lang", "en"});
    }
    arguments.insert(arguments.end(), {"--size", "1366x768", "--describe", description_.string()});
    return arguments;
  }

  const Desktop& desktop_;
  std::filesystem::path description_;
  Child process_;
  Finger finger_;
  int clicks_ = 0;
};

}  // namespace mangala::test
