#include "match/game_text.hpp"
#include "match/pit_values.hpp"
#include "tests/e2e/phone.hpp"

namespace mangala::test {

// What children and browsers do to a page.

namespace {

const std::filesystem::path test_pack = source_file("tests/data/released/test-pack.json");

/// A phone with the page of a practice lesson and a test.
struct PupilsPhone : Phone {
  std::filesystem::path page = export_page(test_pack, {"--lang", "en"});

  void go_back() { browser.evaluate("history.back()"); }
};

TEST_SUITE_BEGIN("page");

TEST_CASE("a mistake outlasts a reload and Back, and Back closes one screen at a time") {
  PupilsPhone phone;
  phone.browser.open(phone.page);
  phone.tap("lesson.alistirma");
  phone.tap("continue");
  phone.tap("hole.S4");
  phone.tap("hole.S6");
  phone.expect("feedback", "very next hole");
  phone.browser.reload();
  phone.expect("status", "3 stones in your hand");

  phone.go_back();
  phone.expect("lesson.alistirma.progress", "1 of 3");
  phone.go_back();
  phone.expect("pack.sinav-1.progress", "1 of 6");
  phone.browser.evaluate("location.hash = 'step=alistirma/dagit'");
  for (const char* const hole : {"hole.S5", "hole.S6", "hole.S-store"}) {
    phone.tap(hole);
  }
  phone.expect("status", "Well done");
  phone.tap("back");
  phone.tap("hand-in");
  phone.give_name("Can", "1");
  phone.tap("mine");
  CHECK(phone.reported_pupil(test_pack).at("grades").at(0) == "after-mistakes");
}

TEST_CASE("only Back leaves the page, whatever entries a reload has lost") {
  PupilsPhone phone;
  phone.browser.open(phone.page);
  phone.expect("lesson.alistirma.progress", "0 of 3");
  phone.browser.evaluate("history.replaceState(history.length + 1, '')");
  phone.browser.reload();
  phone.tap("back");
  phone.tap("pack.sinav-1");
  phone.tap("lesson.alistirma");
  phone.tap("back");
  phone.expect("lesson.alistirma.progress", "0 of 3");
  phone.go_back();
  phone.expect("pack.sinav-1.progress", "0 of 6");
}

TEST_CASE("a test that is failed in one tab is failed in the other, and no key is in the page") {
  PupilsPhone phone;
  for (const char* const secret : {"Gizli not", "Bir daha say", "\"correct\":"}) {
    CHECK_FALSE(contains(read_file(phone.page), secret));
  }
  phone.browser.open(phone.page, "#step=sinav/soru");
  phone.give_name("Can", "1");
  phone.expect("headline", "Win in 2");
  phone.browser.open_tab();
  phone.browser.open(phone.page, "#step=sinav/kazan");
  phone.tap("profile.1");
  phone.tap("me");
  phone.tap("hole.S2", 2);
  phone.expect("status", "1 move");

  phone.browser.switch_to_tab(0);
  phone.expect("status", "1 move");
  phone.tap("hole.S3");
  phone.expect("feedback", "That is your answer");
  phone.browser.switch_to_tab(1);
  phone.expect("feedback", "That is your answer");
  phone.tap("back");
  phone.tap("hand-in");
  phone.tap("me");
  CHECK(phone.reported_pupil(test_pack).at("grades").at(0) == "not-solved");
}

TEST_CASE("a game's clock stands still in a hidden tab, and gives nothing back at a reload" *
          doctest::skip(chosen_engine() == Engine::WebKit)) {
  PupilsPhone phone;
  phone.browser.prepare_pages(
      "const now = performance.now.bind(performance); window.skipped = 0;"
      "performance.now = () => now() + window.skipped;");
  phone.browser.open(phone.page);
  for (const char* const id : {"back", "play", "clock.3", "start"}) {
    phone.tap(id);
  }
  phone.expect("clock.south.name", "You");
  phone.browser.evaluate("window.skipped += 120000");
  phone.expect("clock.south", "7:");
  phone.browser.evaluate(
      "document.addEventListener('visibilitychange', () => {"
      "window.skipped += document.hidden ? 3600000 : 0; localStorage.wasHidden = true; })");
  phone.browser.open_tab();
  // Firefox hides a tab a moment after it is left, and not at all if it is back by then.
  write_file_atomically(phone.file("other.html"), "<head></head>");
  phone.browser.open(phone.file("other.html"));
  phone.expect_true("localStorage.wasHidden");
  phone.browser.switch_to_tab(0);
  phone.expect_true("window.skipped > 3600000 && !document.hidden");
  phone.tap("hint");
  phone.expect("feedback", "Hint");
  CHECK(phone.text("clock.south").starts_with("7:"));

  phone.browser.reload();
  for (const char* const id : {"back", "play", "resume"}) {
    phone.tap(id);
  }
  phone.expect("clock.south", "7:");
}

TEST_CASE("the solver gives way to the browser and goes on, to the values that the programs find") {
  const std::string game = "mangala: 5 5 2 4 1 6 6 1 6 5";
  PupilsPhone phone;
  phone.browser.open(phone.page);
  for (const char* const id : {"back", "analysis", "menu", "type", "text"}) {
    phone.tap(id);
  }
  phone.browser.type(game);
  phone.tap("ok");
  const std::vector<PitValue> values = value_pits(parse_game(game));
  REQUIRE(values.size() > 1);
  for (const PitValue& value : values) {
    phone.expect("value." + std::to_string(value.pit.number), value_figure(value.outlook));
  }
}

TEST_CASE("the page paints a canvas that was lost, and leaves full screen however it got there") {
  PupilsPhone phone;
  phone.browser.open(phone.page);
  phone.expect("storage", "seven days");
  const std::string canvas = "document.querySelector('canvas')";
  phone.browser.evaluate("(" + canvas + ".width = " + canvas + ".width, " + canvas +
                         ".dispatchEvent(new Event('contextrestored')))");
  phone.expect_true(canvas + ".getContext('2d').getImageData(1, 400, 1, 1).data[0] > 200");

  phone.tap("back");
  phone.tap("settings");
  for (const bool by_key : {false, true}) {
    by_key ? phone.browser.press_f11() : phone.tap("full-screen.1");
    phone.expect_true("document.fullscreenElement !== null");
    phone.tap("sound.1");
    phone.tap("full-screen.0");
    phone.expect_true("document.fullscreenElement === null");
  }
}

TEST_CASE("the caret stays where a name is typed, and a copy that fails is not called one") {
  PupilsPhone phone;
  phone.browser.prepare_pages(
      "document.execCommand = () => false; window.prompt = () => null;"
      "if (navigator.storage) navigator.storage.persist = async () => (window.asked = true);");
  phone.browser.open(phone.page);
  phone.tap("hand-in");
  phone.tap("name");
  phone.browser.type("Ae Su");
  phone.browser.evaluate("document.activeElement.setSelectionRange(1, 1)");
  phone.browser.type("y");
  phone.browser.type("ş");
  CHECK(phone.browser.evaluate("document.activeElement.value") == "Ayşe Su");
  phone.tap("ok");
  phone.expect("result-pupil", "Ayşe Su");
  phone.tap("result-copy");
  phone.expect("result-status", "could not be copied");
  phone.expect_true("window.asked || !navigator.storage");
}

TEST_CASE("Tab goes from the name to the number, though the name was never tapped") {
  PupilsPhone phone;
  phone.browser.open(phone.page);
  phone.tap("hand-in");
  phone.tap("letter.0");
  phone.browser.evaluate(
      "document.activeElement.dispatchEvent("
      "new KeyboardEvent('keydown', {key: 'Tab', bubbles: true}))");
  phone.expect_true("document.activeElement.dataset.id === 'number'");
}

TEST_CASE("class mode outlasts a reload, and reaches no other tab and no later visit") {
  PupilsPhone phone;
  phone.browser.open(phone.page);
  for (const char* const id :
       {"back", "class-mode", "pack.sinav-1", "lesson.alistirma", "next-step"}) {
    phone.tap(id);
  }
  phone.expect_true("location.hash.endsWith('dagit')");
  phone.browser.reload();
  phone.expect("class-strip", "Nothing is saved");
  phone.expect("place", "2 of 3");

  phone.browser.open_tab();
  phone.browser.open(phone.page, "#step=alistirma/dagit");
  phone.expect("pupil", "Guest");
  phone.browser.switch_to_tab(0);
  phone.browser.open(phone.page);
  phone.expect("pupil", "Guest");
  phone.browser.reload();
  phone.expect("pupil", "Guest");
}

TEST_CASE("a page reads aloud with an offline voice that comes late, and with no other") {
  PupilsPhone phone;
  phone.browser.prepare_pages(
      "window.said = []; window.voices = [{lang: 'en-US', localService: false, default: true},"
      "{lang: 'tr-TR', localService: false}];"
      "window.SpeechSynthesisUtterance = function (text) { this.text = text; };"
      "Object.defineProperty(window, 'speechSynthesis', {value: {getVoices: () => voices,"
      "speak: (each) => said.push(each), cancel: () => (said.length = 0)}});");
  phone.browser.open(phone.page);
  phone.tap("lesson.alistirma");
  phone.expect("continue", "Continue");
  CHECK(phone.text("read-aloud") == "");
  phone.browser.evaluate(
      "(voices.push({lang: 'en_GB', localService: true}, {lang: 'tr-TR', localService: true}),"
      "speechSynthesis.onvoiceschanged())");
  phone.tap("read-aloud");
  phone.expect_true("said.length > 0 && said.every((each) => each.voice.localService)");
  phone.tap("continue");
  phone.expect_true("said.length === 0");
}

TEST_CASE("a page opens what the released page stored in the browser") {
  PupilsPhone phone;
  phone.browser.open(phone.page);
  phone.browser.evaluate("Object.assign(localStorage, " +
                         read_file(source_file("tests/data/released/browser-storage.json")) + ")");
  phone.browser.reload();
  phone.expect("profile.1", "Can Su (12)");
  phone.tap("profile.1");
  phone.expect("lesson.alistirma.progress", "3 of 3");
}

TEST_SUITE_END();

}  // namespace

}  // namespace mangala::test
