#include <map>

#include "draw/stones.hpp"
#include "rules/position.hpp"
#include "tests/player/driver.hpp"

namespace mangala::test {
namespace {

constexpr const char* crowded_task = R"({"id": "s", "type": "task", "rules": "togyzqumalaq",
  "position": "31,2,0,K,1,4,5,3,1/1,0,K,12,3,6,7,1,0 80-5 S",
  "goal": {"type": "move", "pits": [1], "announced": true}})";

/// From the point to the nearest of the hollow's rim; negative outside.
float depth_in(view::Rect hollow, view::Point point) {
  const view::Rect spine = hollow.inset(hollow.round_ends());
  const view::Point nearest{std::clamp(point.x, spine.x, spine.right()),
                            std::clamp(point.y, spine.y, spine.bottom())};
  return hollow.round_ends() - (point - nearest).length();
}

}  // namespace

TEST_CASE("long board: nine full pits are legible and within a child's aim on a phone") {
  for (const view::Point window : {view::Point{360, 640}, {640, 360}}) {
    INFO(window.x, "x", window.y);
    Driver player;
    player.resize(window.x, window.y);
    player.open_pack(pack_with_steps(crowded_task), "l");
    for (const Hole hole : all_holes(9)) {
      const view::Rect target = player.controls().find("hole." + to_string(hole))->box;
      CHECK(std::min(target.width, target.height) >= 38);
      CHECK(std::max(target.width, target.height) >= 88);
    }
    const RecordingCanvas::Line count = player.canvas().line_of("31");
    const RecordingCanvas::Line number = player.canvas().line_of("9.");
    CHECK(count.size >= 17);
    CHECK(player.canvas().line_of("80").size >= 17);
    CHECK(number.size >= 11);
    CHECK(number.size < 0.75F * count.size);
    CHECK(player.faults_in_every_look() == "");
    for (int hints = 0; hints < 3 && player.can_use("hint"); ++hints) {
      player.tap("hint");
      CHECK(player.faults() == "");
    }
    player.tap("hole.S1");
    CHECK(player.stones("S1") == 2);
    CHECK(player.faults() == "");
  }
}

TEST_CASE("long board: a class counts hands on nine pits and both stores") {
  Driver player;
  player.tap("class-mode");
  player.open_pack(pack_with_steps(crowded_task), "l");
  CHECK(player.faults_in_every_look() == "");
  player.tap("tools");
  player.tap("hands");
  for (const char* const hole : {"hole.S1", "hole.S9", "hole.S9"}) {
    player.tap(hole);
  }
  CHECK(player.shows("votes.S9"));
  CHECK(player.faults_in_every_look() == "");
}

namespace {

void check_heap(const view::BoardLayout& layout, Hole hole, int count) {
  Position board(9);
  board.set_stones(hole, count);
  const std::vector<view::StonePlace> stones = view::Stones(board).places(layout);
  int unpaired = 0;
  for (const view::StonePlace& stone : stones) {
    int touching = 0;
    float nearest = 1e9F;
    for (const view::StonePlace& other : stones) {
      const float apart = &other == &stone ? 1e9F : (other.centre - stone.centre).length();
      nearest = std::min(nearest, apart);
      touching += apart < 2.1F * stone.radius ? 1 : 0;
    }
    REQUIRE(nearest > 1.99F * stone.radius);
    REQUIRE(depth_in(layout.hollow(hole), stone.centre) >= stone.radius);
    REQUIRE(touching <= 1);
    REQUIRE(stone.is_odd_one == (touching == 0 && !hole.is_store()));
    unpaired += 1 - touching;
  }
  CHECK(unpaired == count % 2);
}

}  // namespace

TEST_CASE("long board: stones lie apart inside their hollow, in pairs, with an odd one alone") {
  for (const float height : {130.F, 225.F, 300.F}) {
    const view::BoardLayout layout({0, 0, 352, height}, {.pits = 9});
    for (const Hole hole : {Hole(Side::North, Pit{4}), Hole::store(Side::South)}) {
      for (const int count : {1, 2, 3, 9, 10, 13, 18, 30, 31, 47, 82, 161}) {
        INFO(count, " in ", to_string(hole), " at ", height);
        check_heap(layout, hole, count);
      }
    }
  }
}

}  // namespace mangala::test
