#pragma once

#include <nlohmann/json.hpp>

#include "platform/files.hpp"
#include "scene/command.hpp"
#include "tests/cli/command.hpp"
#include "tests/e2e/browser.hpp"
#include "tests/e2e/child.hpp"

namespace mangala::test {

/// A pupil's phone. It finds controls in the mirror that screen readers use, and touches the
/// canvas.
class Phone {
 public:
  explicit Phone(Engine engine = chosen_engine())
      : started_(Browser::start(engine, folder_.path())) {}

  [[nodiscard]] std::filesystem::path file(const std::string& name) const {
    return folder_.path() / name;
  }

  [[nodiscard]] std::filesystem::path export_page(const std::filesystem::path& pack,
                                                  const std::vector<std::string>& options) const {
    std::filesystem::path page = file("4B'nin \"dersi\" #1.html");
    std::vector<std::string> arguments{"export", pack.string(), "--html", page.string()};
    arguments.insert(arguments.end(), options.begin(), options.end());
    std::istringstream in;
    std::ostringstream printed;
    const int status = cli::run(arguments, {in, printed, printed});
    REQUIRE_MESSAGE(status == 0, printed.str());
    return page;
  }

  std::string text(const std::string& id) { return ask(id, text_of_item); }

  /// Skips any animation on the way, as a screen reader's user would.
  void expect(const std::string& id, const std::string& words) {
    const std::string question =
        on_item("skip", "(item.click(), ' ')") + " || " + on_item(id, text_of_item);
    wait_for(id + " to say \"" + words + '"', [&] {
      const std::string answer = browser.evaluate(question);
      return answer != " " && contains(answer, words);
    });
  }

  /// Waits for an item whose id starts so and which has these words, and gives its id.
  std::string find(const std::string& prefix, const std::string& words) {
    const std::string question =
        "Array.from(document.querySelectorAll('[data-id]')).find(item => "
        "item.dataset.id.startsWith('" +
        prefix + "') && (" + text_of_item + ").includes(" + nlohmann::json(words).dump() +
        "))?.dataset.id ?? ''";
    std::string id;
    wait_for(prefix + "* to say \"" + words + '"', [&] {
      id = browser.evaluate(question);
      return !id.empty();
    });
    return id;
  }

  void tap(const std::string& id, int touches = 1) {
    wait_for(id + " to be usable",
             [&] { return ask(id, "item.getAttribute('aria-disabled') !== 'true'") == "true"; });
    const double x = std::stod(ask(id, "item.offsetLeft + item.offsetWidth / 2"));
    const double y = std::stod(ask(id, "item.offsetTop + item.offsetHeight / 2"));
    finger_.pause_before(x, y);
    for (int touch = 0; touch < touches; ++touch) {
      browser.touch(x, y);
    }
  }

  void expect_true(const std::string& expression) {
    wait_for(expression, [&] { return browser.evaluate(expression) == "true"; });
  }

  /// Fills in the screen that asks for a name.
  void give_name(const std::string& name, const std::string& number) {
    tap("name");
    browser.type(name);
    tap("number");
    browser.type(number);
    tap("ok");
  }

  /// From the screen for handing in.
  std::filesystem::path download_result() {
    const std::filesystem::path downloads = file("downloads");
    std::filesystem::remove_all(downloads);
    create_folder(downloads);
    tap("result-save");
    wait_for("the download", [&] {
      browser.collect_downloads();
      const auto files = json_files_in(downloads);
      // Firefox makes an empty file first.
      std::error_code gone;
      return !files.empty() && file_size(files.front(), gone) > 0 && !gone;
    });
    return json_files_in(downloads).front();
  }

  /// Hands in, and gives the one pupil of the teacher's report as JSON.
  nlohmann::json reported_pupil(const std::filesystem::path& pack) {
    const Printed report =
        run_command({"report", download_result().string(), "--pack", pack.string(), "--json"});
    REQUIRE(report.status == 0);
    return nlohmann::json::parse(report.out).at("pupils").at(0);
  }

  void send(const Command& command) {
    if (command.kind == Command::Kind::Tap) {
      tap("hole." + to_string(command.hole));
    } else if (command.kind == Command::Kind::Choose) {
      tap("option." + std::to_string(command.option + 1));
    } else {
      tap(to_string(command));
    }
  }

 private:
  static constexpr const char* text_of_item = "item.getAttribute('aria-label') || item.textContent";

  /// JavaScript for an expression about `item`, or for '' if there is no such item.
  static std::string on_item(const std::string& id, const std::string& expression) {
    return "(item => item ? (" + expression + ") : '')(document.querySelector('[data-id=\"" + id +
           "\"]'))";
  }

  void wait_for(const std::string& what, const std::function<bool()>& condition) {
    try {
      wait_until(what, condition);
    } catch (const std::runtime_error& error) {
      const std::string shown = browser.evaluate(
          "location.href + Array.from(document.querySelectorAll('[data-id]'), item => "
          "`\\n${item.dataset.id}: ${item.getAttribute('aria-label') || item.textContent}`)");
      throw std::runtime_error(std::string(error.what()) + ", on this page: " + shown);
    }
  }

  std::string ask(const std::string& id, const std::string& expression) {
    return browser.evaluate(on_item(id, expression));
  }

  TemporaryFolder folder_;
  Finger finger_;
  std::unique_ptr<Browser> started_;

 public:
  Browser& browser = *started_;
};

}  // namespace mangala::test
