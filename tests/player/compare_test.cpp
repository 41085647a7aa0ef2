#include "pack/file.hpp"
#include "screens/preview.hpp"
#include "tests/player/driver.hpp"

namespace mangala::test {
namespace {

view::Rect box_of(const Driver& player, const std::string& id) {
  const view::Item* const item = player.controls().find(id);
  return item == nullptr ? view::Rect() : item->box;
}

/// 0 if the words are not drawn.
float size_of(const Driver& player, const std::string& words) {
  return player.canvas().line_of(words).size;
}

const std::string club_pack = pack_with_steps(R"(
  {"id": "both", "type": "compare", "position": "start", "moves": [4],
   "variants": ["kalah", {"base": "kalah", "pits": 4, "name": "Club"}, "mangala"]})");

}  // namespace

TEST_CASE("one move is played on every board, and each says why it differs") {
  Driver player;
  player.tap("compare");
  player.touch("hole.S4");
  CHECK_FALSE(player.shows("variant.1.reason"));
  player.settle();
  CHECK(player.text("variant.3.reason") ==
        "Different from Turkish Mangala: the store is skipped. "
        "Different from Kalah: one stone stays and the store is skipped.");
  CHECK(player.text("variant.1.turn") == "Your move");
  CHECK(player.text("variant.2.turn") == "Opponent's move");

  player.tap("board2.S1");
  CHECK(contains(player.text("status"), "whose move it is"));
  player.tap("board2.N1");
  CHECK(player.text("variant.2.turn") == "Your move");
  player.tap("rejoin.2");
  CHECK(player.stones("N1") == 0);
  CHECK_FALSE(player.shows("rejoin.2"));
  player.tap("undo");
  CHECK(player.shows("rejoin.2"));
  player.tap("retry");
  CHECK(player.stones("N1") == 4);
}

TEST_CASE("three boards stand side by side at 1024×768, and stack on a phone") {
  for (const Language language : {Language::English, Language::Turkish}) {
    Driver player(course_packs(), nullptr, language);
    player.resize(1024, 768);
    player.tap("compare");
    for (int difference = 0; difference < 8; ++difference) {
      player.tap("next");
      CHECK(player.faults() == "");
      CHECK(box_of(player, "variant.2").y == box_of(player, "variant.1").y);
      CHECK(box_of(player, "variant.1.reason").bottom() <= box_of(player, "boards").bottom());
    }
    player.resize(360, 640);
    player.tap("board1.S4");
    CHECK(box_of(player, "variant.3").x == box_of(player, "variant.1").x);
    CHECK(box_of(player, "variant.3").y > box_of(player, "board2.S1").bottom());
    for (const char* const page : {"choose", "set-up", "table"}) {
      CHECK(player.faults() == "");
      player.tap(page);
      CHECK(player.faults() == "");
      player.tap("back");
    }
  }
}

TEST_CASE("on a small board the opponent's name is as large as the learner's") {
  Driver player;
  player.resize(1024, 768);
  player.tap("compare");
  REQUIRE(size_of(player, "You") > 0);
  CHECK(size_of(player, "Opponent") == size_of(player, "You"));
  player.open_pack(club_pack, "l");
  REQUIRE(size_of(player, "You") > 0);
  CHECK(size_of(player, "Opponent") == size_of(player, "You"));
}

TEST_CASE("the search for examples can be cancelled, and a table row opens its example") {
  Driver player;
  player.tap("compare");
  player.host().holds_jobs = true;
  player.touch("next");
  CHECK(player.text("status") == "Looking for examples…");
  player.touch("cancel");
  player.host().holds_jobs = false;
  player.host().run_held_jobs();
  player.settle();
  CHECK_FALSE(player.shows("topic"));

  player.tap("table");
  CHECK(contains(player.text("rule.leftovers.remark"), "this project's reading"));
  player.tap("rule.leftovers");
  CHECK(contains(player.text("variant.1.caption"), "You win"));
  CHECK(contains(player.text("variant.2.caption"), "Your opponent wins"));
  player.tap("next");
  CHECK(contains(player.text("best"), "The best move differs."));
  player.tap("table");
  player.tap("rule.stones");
  CHECK(player.text("variant.2") == "Turkish Mangala with another rule");
}

TEST_CASE("a position is set up by touch, even one that a board cannot take") {
  Driver player;
  player.tap("compare");
  player.tap("set-up");
  player.tap("clear");
  CHECK_FALSE(player.can_use("use"));
  for (const char* const id :
       {"start", "hole.S2", "castle", "hole.N-store", "five-more", "fewer", "to-move.1", "use"}) {
    player.tap(id);
  }
  CHECK(player.stones("N-store") == 4);
  CHECK(contains(player.text("variant.1.caption"), "these rules have none"));
  CHECK(player.text("variant.3.turn") == "Opponent's move");
}

TEST_CASE("a pack's house rules can be compared, and its compare step gives reasons") {
  Driver player;
  player.open_pack(club_pack, "l");
  player.tap("go");
  CHECK(contains(player.text("variant.2.reason"), "a row has 4 pits"));
  player.tap("rule-table");
  CHECK(player.shows("rule.pits"));
  player.tap("back");
  player.press(view::Key::Escape);
  player.press(view::Key::Escape);
  player.tap("compare");
  player.tap("choose");
  player.tap("rules.7");
  CHECK_FALSE(player.can_use("rules.3"));
  player.tap("use");
  player.tap("rule.pits");
  player.type("6");
  CHECK(player.text("variant.2") == "Club");
  CHECK(contains(player.text("variant.2.caption"), "There is no pit 6"));
  CHECK(player.faults() == "");
}

TEST_CASE("boards of two sizes are compared by a table, and Back leads from an example to it") {
  Driver player;
  player.resize(360, 640);
  for (const char* const id : {"compare", "choose", "rules.2", "rules.4", "rules.6", "use"}) {
    player.tap(id);
  }
  CHECK(player.text("rule.pits.values") == "Turkish Mangala: 6\nTogyzqumalaq: 9");
  CHECK_FALSE(player.shows("set-up"));
  CHECK_FALSE(player.shows("rule.grand_slam"));
  CHECK(player.faults_in_every_look() == "");
  player.tap("rule.twin_castles");
  CHECK(contains(player.text("variant.1.reason"), "two castles cannot share a number"));
  CHECK(box_of(player, "board1.S1").width >= 30);
  CHECK(player.faults_in_every_look() == "");
  player.tap("back");
  player.tap("rule.castles");
  player.press(view::Key::Escape);
  player.tap("next");
  CHECK(contains(player.text("topic"), "Difference 7 of 10"));
  player.tap("table");
  player.tap("back");
  CHECK(player.shows("compare"));
}

TEST_CASE("another program can host the screen, with an author's unfinished rules") {
  InlineRunner jobs;
  const RulesSpec broken{.base = Preset::Kale, .switches = {{Switch::Castles, 0}}};
  view::ComparePreview preview(jobs, load_pack(club_pack), {broken, {Preset::Kale}},
                               position("0,0,0,1,2,0/0,0,1,2,1,0 20-21 S"), Language::English);
  RecordingCanvas canvas;
  preview.frame(canvas, {100, 50, 900, 600}, 0);
  const std::string shown = preview.controls().describe();
  CHECK(contains(shown, "One move, two games"));
  CHECK(contains(shown, "Kale"));
  CHECK(contains(shown, "Turkish Mangala"));
}

}  // namespace mangala::test
