#include "pack/file.hpp"
#include "tests/player/quizzes.hpp"

namespace mangala::test {
namespace {

std::vector<Shared<Pack>> pack_of_one(std::string_view step) {
  return {load_pack(pack_with_steps(step))};
}

/// A finger that stays where it first came down.
void drum_on(Driver& player, const std::string& id, int times) {
  player.wait(1);
  const view::Point spot = player.controls().find(id)->box.centre();
  for (int tap = 0; tap < times; ++tap) {
    player.send(view::Input::press(spot));
    player.send(view::Input::release(spot));
    player.wait(0.15);
  }
  player.settle();
}

const std::vector<view::Point> drumming_windows{{360, 640}, {740, 330}, {640, 360}, {1280, 800}};

}  // namespace

TEST_CASE("every quick tap puts a stone in, takes one out or undoes one") {
  for (const Language language : all_languages) {
    for (const view::Point size : drumming_windows) {
      INFO(size.x, " ", language_code(language));
      Driver player(pack_of_one(R"({"id": "s", "type": "setup"})"), nullptr, language);
      player.resize(size.x, size.y);
      player.tap("continue");
      drum_on(player, "hole.S6", 9);
      CHECK(player.stones("S6") == 9);
      drum_on(player, "undo", 3);
      player.tap("option.2");
      drum_on(player, "hole.S6", 2);
      player.tap("option.3");
      CHECK(player.stones("S1") == 4);
      player.tap("option.1");
      drum_on(player, "hole.N1", 4);
      player.tap("option.3");
      player.double_tap("go");
      CHECK(player.shows("continue"));
    }
  }
}

TEST_CASE(
    "stones that were not checked outlast a restart, for that child only, and are no answer") {
  MemoryStorage disk;
  const auto packs = pack_of_one(R"({"id": "s", "type": "setup"})");
  {
    Driver player(packs, &disk);
    add_name(player, "Can");
    player.tap("continue");
    drum_on(player, "hole.S6", 4);
    player.tap("option.3");
    player.tap("back");
  }
  Driver guest(packs, &disk);
  guest.choose("Guest");
  guest.tap("continue");
  CHECK(guest.stones("S1") == 0);

  Driver player(packs, &disk);
  player.choose("Can");
  player.tap("continue");
  CHECK(player.stones("S1") == 4);
  drum_on(player, "hole.N1", 4);
  player.tap("option.3");
  player.tap("go");
  CHECK(disk.list("drafts").empty());
  player.tap("continue");
  CHECK(reported(packs.front(), player.hand_in()) == "Can: first-time");
}

TEST_CASE("the opening is set up with the keyboard alone") {
  Driver player(pack_of_one(R"({"id": "s", "type": "setup"})"));
  player.tap("continue");
  for (const char* const key : {"1", "1", "1", "1", "1", "-", "1", "=", "+"}) {
    player.send(view::Input::typed(key));
  }
  player.press(view::Key::Up);
  player.press(view::Key::Up);
  for (int stone = 0; stone < 4; ++stone) {
    player.send(view::Input::of(view::Key::Space));
  }
  player.type("=");
  player.press(view::Key::Enter);
  CHECK(player.text("status") == "Well done!");
}

TEST_CASE("quick presses go through a demo's stones one by one") {
  for (const view::Point size : drumming_windows) {
    INFO(size.x);
    Driver player(
        pack_of_one(R"({"id": "d", "type": "demo", "moves": [1], "stone_by_stone": true})"));
    player.resize(size.x, size.y);
    player.tap("continue");
    player.tap("go");
    drum_on(player, "go", 3);
    CHECK(player.text("feedback").starts_with("Stone 3 lands in your pit 3."));
    CHECK(player.faults_in_every_look() == "");
    drum_on(player, "undo", 2);
    CHECK(player.stones("S2") == 4);
    player.tap("finish-move");
    CHECK(player.stones("S4") == 5);
    CHECK(player.shows("continue"));
  }
}

}  // namespace mangala::test
