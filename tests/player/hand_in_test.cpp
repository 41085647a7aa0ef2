#include "results/report.hpp"
#include "tests/player/driver.hpp"

namespace mangala::test {
namespace {

/// Answers the pack's one question rightly, and stops at the summary.
void finish_short_lesson(Driver& player) {
  player.open_pack(
      pack_with_steps(R"({"id": "s", "type": "predict", "move": 4, "ask": "landing"})"), "l");
  player.tap("hole.S-store");
  player.tap("continue");
}

}  // namespace

TEST_CASE("a learner hands in a file and a code by touch on a phone") {
  for (const Language language : {Language::Turkish, Language::English}) {
    Driver player({}, nullptr, language);
    player.resize(360, 640);
    finish_short_lesson(player);
    CHECK(player.faults() == "");
    player.tap("hand-in");
    CHECK_FALSE(player.can_use("result-save"));
    for (const char* const id : {"letter.3", "letter.0", "letter.1", "erase"}) {
      player.tap(id);
    }
    CHECK(player.faults() == "");
    for (const char* const id :
         {"result-number", "digit.4", "digit.2", "result-save", "result-copy"}) {
      player.tap(id);
    }
    CHECK(player.faults() == "");

    REQUIRE(player.host().saved_files.size() == 1);
    CHECK(player.host().saved_files.begin()->first.starts_with("Ça-42-"));
    for (const std::string& bytes :
         {player.host().saved_files.begin()->second, player.host().clipboard}) {
      Inbox inbox;
      inbox.add({}, bytes);
      const Report report = make_report(player.app().context().library().packs().back(), inbox);
      CHECK(report.pupils.at(0).pupil == Pupil{"Ça", "42"});
      CHECK(report.totals.first_time == 1);
    }
  }
}

TEST_CASE("handing in works by keyboard, recalls the name, and survives a failed save") {
  Driver player;
  finish_short_lesson(player);
  player.tap("lessons");
  player.tap("hand-in");
  player.type("Ali");
  player.press(view::Key::Space);
  player.type("Su");
  player.press(view::Key::Enter);
  player.type("7");
  player.host().can_save = false;
  player.press(view::Key::Enter);
  CHECK(contains(player.text("result-status"), "copy the code instead"));

  player.tap("back");
  player.tap("hand-in");
  CHECK(player.text("result-name") == "Ali Su");
  player.send({.kind = view::Input::Kind::Focus, .text = "result-number"});
  CHECK(player.controls().find("result-save")->is_default);
  player.type("1");
  CHECK(player.text("result-number") == "71");
}

}  // namespace mangala::test
