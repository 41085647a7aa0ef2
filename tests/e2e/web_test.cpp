#include <nlohmann/json.hpp>

#include "host/files.hpp"
#include "tests/cli/command.hpp"
#include "tests/e2e/browser.hpp"
#include "tests/e2e/child.hpp"
#include "tests/support/learner.hpp"

// These tests open exported pages from files in real Chromium.

namespace mangala {
namespace {

/// A pupil's phone. It finds controls in the mirror that screen readers use, and touches the
/// canvas.
class Phone {
 public:
  Phone() : browser(folder_.path()) {}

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
    test::wait_until(id + " to say \"" + words + '"', [&] {
      const std::string answer = browser.evaluate(question);
      return answer != " " && test::contains(answer, words);
    });
  }

  void tap(const std::string& id) {
    test::wait_until(id + " to be usable", [&] {
      return ask(id, "item.getAttribute('aria-disabled') !== 'true'") == "true";
    });
    const double x = std::stod(ask(id, "item.offsetLeft + item.offsetWidth / 2"));
    const double y = std::stod(ask(id, "item.offsetTop + item.offsetHeight / 2"));
    browser.touch(x, y);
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

  std::string ask(const std::string& id, const std::string& expression) {
    return browser.evaluate(on_item(id, expression));
  }

  test::TemporaryFolder folder_;

 public:
  test::Browser browser;
};

const std::filesystem::path course = test::source_file("lessons/mangala.json");

/// A native session goes along, to say what the right answers are and what the page should show.
void complete_lesson(Phone& phone, const std::string& lesson, const std::string& step_to_miss) {
  const Shared<Pack> pack = load_pack_file(course);
  InlineRunner runner;
  Session session(steps_of(pack, find_by_id(pack->lessons, lesson).value()), runner);
  const auto send = [&](const Command& command) {
    session.handle(command);
    phone.send(command);
    phone.expect("feedback", test::english(session.view().feedback));
  };
  for (; !session.finished(); session.next()) {
    const StepRef& ref = session.steps()[session.index()];
    INFO(ref.step().id);
    phone.expect("place", std::to_string(session.index() + 1));
    phone.expect("status", test::english(session.view().status));
    const test::Learner learner(ref);
    if (ref.step().id == step_to_miss) {
      for (const Command& command : learner.wrong_commands(session.view())) {
        send(command);
      }
    }
    while (!session.view().done) {
      send(learner.right_command(session.view()));
    }
    phone.tap("continue");
  }
}

std::filesystem::path hand_in(Phone& phone, const std::string& name, const std::string& number) {
  phone.tap("hand-in");
  phone.tap("result-name");
  phone.browser.type(name);
  phone.tap("result-number");
  phone.browser.type(number);
  phone.tap("result-save");
  const std::filesystem::path downloads = phone.file("downloads");
  test::wait_until("the download", [&] { return !json_files_in(downloads).empty(); });
  return json_files_in(downloads).front();
}

TEST_CASE("a lesson goes from the pack to a phone, and its result to the teacher's report") {
  Phone phone;
  const std::filesystem::path page = phone.export_page(course, {});
  CHECK(std::filesystem::file_size(page) < 1'500'000);

  phone.browser.open(page, "#step=pairing/rule");
  complete_lesson(phone, "pairing", "alone");
  CHECK(phone.browser.evaluate("document.querySelector('canvas').width") == "780");
  const std::filesystem::path result = hand_in(phone, "Işıl Öztürk", "417");

  const test::Printed report =
      test::run_command({"report", result.string(), "--pack", course.string(), "--json"});
  REQUIRE(report.status == 0);
  const nlohmann::json pupil = nlohmann::json::parse(report.out).at("pupils").at(0);
  CHECK(pupil.at("name") == "Işıl Öztürk");
  CHECK(pupil.at("number") == "417");
  std::vector<std::string> grades(8, "first-time");
  grades.at(6) = "after-mistakes";
  CHECK(pupil.at("grades") == grades);

  phone.browser.open(page);
  phone.expect("lesson.pairing.progress", "10 of 10");
  for (const std::string& address : phone.browser.requests()) {
    const bool is_the_page = address.starts_with("file:") && test::contains(address, ".html");
    CHECK_MESSAGE((is_the_page || address.starts_with("data:")), address);
  }
}

TEST_CASE("a web page starts in the device's language, unless the teacher chose one") {
  Phone phone;
  phone.browser.set_language("tr-TR");
  phone.browser.open(phone.export_page(course, {"--lesson", "pairing"}));
  phone.expect("lesson.pairing.title", "Çiftleme");
  CHECK(phone.text("lesson.board.title").empty());

  phone.browser.open(phone.export_page(course, {"--lesson", "pairing", "--lang", "en"}));
  phone.expect("lesson.pairing.title", "Pairing");
}

TEST_CASE("a web page keeps an author's words as text, and needs neither storage nor scripts") {
  const std::string words = "</script><!--<script>document.title='ran'</script> <b>&amp; ş";
  Phone phone;
  const std::string step = R"({"id": "s", "type": "task", "text": ")" + words + R"(",
      "marks": [{"type": "label", "at": "S1", "text": "<b>"}],
      "goal": {"type": "rule", "rule": "repeat-turn"}})";
  write_file_atomically(phone.file("pack.json"), test::pack_with_steps(step));
  const std::filesystem::path page = phone.export_page(phone.file("pack.json"), {"--lang", "en"});

  phone.browser.prepare_pages(
      "Object.defineProperty(window, 'localStorage', {get() { throw new Error('Forbidden'); }})");
  phone.browser.open(page, "#step=l/s");
  phone.expect("text", words);
  CHECK(phone.browser.evaluate("document.getElementById('stills').offsetHeight") == "0");
  phone.send(Command::tap(parse_hole("S4").value()));
  phone.expect("notice", "does not let the page keep your progress");
  phone.tap("ok");
  phone.expect("feedback", "again");

  phone.browser.forbid_scripts();
  phone.browser.open(page);
  const std::string shown = phone.browser.evaluate("document.body.innerText");
  CHECK(test::contains(shown, "open this file in a browser"));
  CHECK(test::contains(shown, words));
  CHECK(phone.browser.evaluate("document.querySelectorAll('article svg').length") == "1");
  CHECK(phone.browser.evaluate("document.querySelectorAll('article b, canvas').length") == "0");
}

}  // namespace
}  // namespace mangala
