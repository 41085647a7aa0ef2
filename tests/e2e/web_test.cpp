#include "learner/progress.hpp"
#include "tests/e2e/phone.hpp"
#include "tests/support/learner.hpp"
#include "tests/support/pupils.hpp"

// These tests open exported pages from files in real browsers.

namespace mangala {
namespace {

using test::Phone;

const std::filesystem::path course = test::source_file("lessons/mangala.json");

/// A native session goes along, to say what the right answers are and what the page should show.
void complete_lesson(Phone& phone, const std::string& lesson, const std::string& step_to_miss) {
  const Shared<Pack> pack = load_pack_file(course);
  InlineRunner runner;
  test::Notebook notebook;
  const auto knowledge = [&] {
    return Progress().updated({pack}, notebook.workbook.log()).knowledge();
  };
  Session session(steps_of(pack, find_by_id(pack->lessons, lesson).value()), runner,
                  {.sheet = &notebook.workbook, .knowledge = knowledge});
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

TEST_CASE("a short lesson is played and handed in, in each browser engine") {
  for (const test::Engine engine : test::engine_names.values()) {
    INFO(test::engine_names.of(engine));
    Phone phone(engine);
    phone.browser.open(phone.export_page(course, {"--lesson", "pairing"}), "#step=pairing");
    complete_lesson(phone, "pairing", "");
    phone.tap("hand-in");
    phone.give_name("Işıl", "417");
    phone.tap("mine");
    phone.tap("result-copy");
    phone.expect("result-status", "The code is copied");
    const nlohmann::json pupil = phone.reported_pupil(course);
    CHECK(pupil.at("name") == "Işıl");
    CHECK(pupil.at("grades").at(0) == "first-time");
  }
}

TEST_SUITE_BEGIN("page");

TEST_CASE("the course goes to a phone, and its result to the teacher's report") {
  Phone phone;
  const std::filesystem::path page = phone.export_page(course, {});
  CHECK(std::filesystem::file_size(page) < 1'500'000);
  phone.browser.open(page, "#step=pairing/rule");
  complete_lesson(phone, "pairing", "alone");
  phone.expect("score", "8 of 9");
  phone.expect_true("document.querySelector('canvas').width === innerWidth * devicePixelRatio");
  phone.tap("hand-in");
  phone.give_name("Işıl Öztürk", "417");
  phone.tap("mine");
  const nlohmann::json pupil = phone.reported_pupil(course);
  CHECK(pupil.at("name") == "Işıl Öztürk");
  CHECK(pupil.at("number") == "417");
  std::vector<std::string> grades(9, "first-time");
  grades.at(6) = "after-mistakes";
  CHECK(pupil.at("grades") == grades);

  phone.browser.open(page);
  phone.tap("profile.1");
  phone.expect("lesson.pairing.progress", "11 of 11");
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

TEST_CASE("a web page's own language gives way only to a choice that is made on it") {
  Phone phone;
  const auto open = [&](const std::vector<std::string>& options, const char* settings) {
    phone.browser.open(phone.export_page(course, options));
    phone.tap("back");
    phone.tap("settings");
    phone.expect("title", settings);
  };
  const auto choose_turkish = [&] {
    phone.tap("language.0");
    phone.expect("title", "Ayarlar");
  };
  open({"--lesson", "board"}, "Settings");
  choose_turkish();
  open({"--lesson", "pairing", "--lang", "en"}, "Settings");
  choose_turkish();
  open({"--lesson", "board", "--lang", "en"}, "Settings");
  phone.tap("language.1");
  open({"--lesson", "pairing", "--lang", "en"}, "Ayarlar");
  open({"--lesson", "pairing"}, "Ayarlar");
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
  phone.expect("pupil", "Not saved");

  phone.browser.forbid_scripts();
  phone.browser.open(page);
  const std::string shown = phone.browser.evaluate("document.body.innerText");
  CHECK(test::contains(shown, "open this file in a browser"));
  CHECK_FALSE(test::contains(shown, "Firefox"));
  CHECK(test::contains(shown, words));
  CHECK(phone.browser.evaluate("document.querySelectorAll('article svg').length") == "1");
  CHECK(phone.browser.evaluate("document.querySelectorAll('article b, canvas').length") == "0");
}

TEST_SUITE_END();

}  // namespace
}  // namespace mangala
