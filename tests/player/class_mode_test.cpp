#include "tests/player/driver.hpp"

namespace mangala::test {

TEST_CASE("a pack's screen offers class mode on a board, and not on a child's phone") {
  Driver player;
  player.tap("pack.mangala");
  CHECK(player.shows("pack-class-mode"));
  player.resize(740, 330);
  CHECK_FALSE(player.shows("pack-class-mode"));
  player.resize(360, 640);
  CHECK_FALSE(player.shows("pack-class-mode"));
  player.tap("back");
  player.tap("class-mode");
  player.tap("pack.mangala");
  CHECK(player.text("pack-class-mode") == "Leave class mode");
}

TEST_CASE("every screen of class mode says that nothing is saved") {
  Driver player;
  for (const char* const id : {"class-mode", "settings", "back", "pack.mangala", "lesson.pairing",
                               "back", "back", "play", "start", "resign"}) {
    player.tap(id);
    CHECK(player.text("class-strip") == "Class mode · Nothing is saved");
  }
  CHECK_FALSE(contains(player.text("notice"), "saved"));
}

TEST_CASE("class mode stays in its window, and whoever comes after it is asked who they are") {
  MemoryStorage disk;
  Driver board(course_packs(), &disk);
  board.tap("profile");
  board.tap("new-profile");
  board.give_name("Ada");
  board.tap("class-mode");
  CHECK_FALSE(Driver(course_packs(), &disk).shows("class-strip"));
  board.tap("class-mode");
  CHECK(board.text("title") == "Who is playing?");
  CHECK_FALSE(board.shows("class-strip"));
}

}  // namespace mangala::test
