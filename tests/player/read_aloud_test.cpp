#include "screens/spoken.hpp"
#include "tests/player/driver.hpp"

namespace mangala::test {
namespace {

const std::string two_questions = R"(
    {"id": "a", "type": "quiz", "text": {"en": "Which fruit?", "tr": "Hangi meyve?"},
     "notes": "Secret note", "choices": [
       {"text": {"en": "Apple", "tr": "Elma"}, "correct": true, "feedback": {"en": "Crunchy."}},
       {"text": {"en": "Stone", "tr": "Taş"}, "feedback": {"en": "Too hard."}}]},
    {"id": "b", "type": "task", "text": {"en": "Sow now."}, "position": "start",
     "goal": {"type": "gain", "stones": 1, "moves": 1}})";

struct Listener : Driver {
  explicit Listener(const std::string& steps = two_questions, Language language = Language::English,
                    const std::string& lesson_keys = "")
      : Driver({}, nullptr, language) {
    host().voices = {"en", "tr"};
    open_pack(pack_with_steps(steps, lesson_keys));
  }

  void always_read() { app().context().change_settings({.read_aloud = true}); }

  /// Lets the speech run to its end.
  std::string hear() {
    std::string heard;
    for (const Text::Version& passage : std::exchange(host().speech, {})) {
      heard += "[" + passage.language + "]" + passage.words;
    }
    settle();
    return heard;
  }
};

}  // namespace

TEST_CASE("the button reads the question and its choices, and stops at a second press") {
  Listener child;
  child.tap("lesson.l");
  CHECK(child.hear() == "");
  child.tap("read-aloud");
  const std::string heard = child.hear();
  for (const char* const words : {"[en]Which fruit?", "[en]Apple", "[en]Stone"}) {
    CHECK(contains(heard, words));
  }
  for (const char* const secret : {"Secret", "Crunchy", "Too hard"}) {
    CHECK_FALSE(contains(heard, secret));
  }
  child.tap("read-aloud");
  CHECK(child.text("read-aloud") == "Stop reading");
  child.tap("read-aloud");
  CHECK(child.hear() == "");
}

TEST_CASE("speech stops when the step changes, and when the screen is covered, hidden or closed") {
  Listener child;
  child.tap("lesson.l");
  child.tap("option.1");
  for (const char* const id : {"continue", "steps"}) {
    child.tap("read-aloud");
    REQUIRE(child.host().is_speaking());
    child.tap(id);
    CHECK(child.hear() == "");
  }
  child.tap("back");
  child.tap("read-aloud");
  child.app().set_hidden(true);
  CHECK(child.hear() == "");
  child.app().set_hidden(false);
  child.tap("read-aloud");
  child.tap("back");
  CHECK(child.hear() == "");
}

TEST_CASE("the setting reads each new text once, and a reply only when the stones are still") {
  Listener child;
  child.always_read();
  child.tap("lesson.l");
  CHECK(contains(child.hear(), "Which fruit?"));
  CHECK(child.hear() == "");
  child.tap("option.2");
  const std::string reply = child.hear();
  CHECK(contains(reply, "Too hard."));
  CHECK_FALSE(contains(reply, "Which fruit?"));
  child.tap("option.1");
  child.tap("continue");
  CHECK(contains(child.hear(), "Sow now."));
  child.touch("hole.S4");
  CHECK_FALSE(child.host().is_speaking());
  child.settle();
  CHECK(child.hear() == "[en]" + child.text("feedback"));
}

TEST_CASE("a test's verdict is not read") {
  Listener child(two_questions, Language::English, R"("mode": "test",)");
  child.always_read();
  child.tap("lesson.l");
  child.give_name("Ada");
  child.tap("option.2");
  CHECK_FALSE(contains(child.hear(), "Too hard"));
}

TEST_CASE("each text is read in the language that it is really in") {
  Listener child(two_questions, Language::Turkish);
  child.always_read();
  child.tap("lesson.l");
  CHECK(contains(child.hear(), "[tr]Hangi meyve?"));
  child.tap("option.2");
  CHECK(contains(child.hear(), "[en]Too hard."));

  Listener visitor(R"({"id": "a", "type": "explain", "text": "Rakibin 5. kuyusunda 12 taş var."})");
  visitor.tap("lesson.l");
  visitor.tap("read-aloud");
  CHECK(visitor.hear() == "[tr]Rakibin beşinci kuyusunda 12 taş var.");

  const Message hint = msg("card.hint").with("hint", Message::authored({{{"de-AT", "Zähle!"}}}));
  CHECK(view::spoken(hint, Language::Turkish, Language::Turkish) ==
        std::vector<Text::Version>{{"tr", "İpucu: "}, {"de", "Zähle!"}});
}

TEST_CASE("with no voice for the text there is no button, until one arrives") {
  Listener child(R"({"id": "a", "type": "explain", "text": {"tr": "Merhaba."}})");
  child.host().voices = {"en"};
  child.always_read();
  child.tap("lesson.l");
  CHECK_FALSE(child.shows("read-aloud"));
  CHECK(child.hear() == "");
  child.host().voices.insert("tr");
  child.settle();
  CHECK(child.shows("read-aloud"));
  CHECK(child.hear() == "[tr]Merhaba.");
}

TEST_CASE("the setting is offered only with a voice, and is kept for games and the next run") {
  MemoryStorage disk;
  disk.write("player.json", R"({"format": "mangala-player-settings", "version": 1, "later": 7})");
  Driver player(course_packs(), &disk);
  player.tap("settings");
  CHECK_FALSE(player.shows("read-aloud"));
  player.host().voices = {"en"};
  player.settle();
  player.tap("read-aloud.1");
  CHECK(contains(disk.read("player.json").value(), "later"));

  Driver next(course_packs(), &disk);
  next.host().voices = {"en"};
  next.tap("play");
  next.tap("start");
  CHECK(next.host().speech.at(0).words == "You start.");
}

}  // namespace mangala::test
