#include "rules/events.hpp"
#include "rules/position.hpp"
#include "tests/support/sitting.hpp"

namespace mangala::test {
namespace {

const std::string paused_demo =
    R"({"id": "d", "type": "demo", "position": "1,0,0,0,4,1/3,1,1,0,0,0 0-0 S", "moves": [5, 2],
        "stone_by_stone": true, "captions": ["", "Their turn."]})";

}  // namespace

TEST_CASE("a demo pauses at each stone, says where it falls, and goes back") {
  Sitting pupil(paused_demo);
  for (const char* const words :
       {"You pick up the stones of your pit 5: four in the hand.",
        "Stone 1 goes back into the pit that it came from. Three are left.",
        "Stone 2 lands in your pit 6. Two are left.", "Stone 3 lands in your store. One is left.",
        "The last stone lands in your opponent's pit 1 and makes four. What happens now?"}) {
    pupil.act("go");
    CHECK(pupil.feedback() == words);
  }
  pupil.act("undo undo");
  CHECK(pupil.board() == "1,0,0,0,1,2/3,1,1,0,0,0 0-0 S");
  CHECK(english(pupil.view().status) == "In the hand: 2");
  pupil.act("finish-move");
  CHECK(contains(pupil.feedback(), "Four is even"));
  pupil.act("go undo");
  CHECK(pupil.board() == "1,0,0,0,1,2/0,1,1,0,0,0 5-0 N");
  pupil.act("go go");
  CHECK(pupil.feedback() == "Their turn.");
  CHECK(pupil.view().done);
}

TEST_CASE("wherever a paused move is finished, no stone is lost and the board ends the same") {
  Random random(61);
  for (int round = 0; round < 60; ++round) {
    const std::string name = random.pick(std::vector<std::string>{"mangala", "kalah", "kale"});
    const Position start = random.position(preset(name), 15);
    const Move move = play(preset(name), start, random.pick(legal_moves(start)));
    Sitting pupil(R"({"id": "d", "type": "demo", "stone_by_stone": true, "rules": ")" + name +
                  R"(", "position": ")" + to_string(start) + R"(", "moves": [)" +
                  std::to_string(move.pit.number) + "]}");
    Position shown = start;
    while (!pupil.view().done) {
      const BoardView board = pupil.view().boards.front();
      REQUIRE(board.position.total_stones() + board.in_hand == start.total_stones());
      shown = board.position;
      pupil.act(random.between(0, 9) == 0 ? "finish-move" : "go");
      REQUIRE((pupil.view().feedback.empty() || is_translated(pupil.view().feedback)));
    }
    const std::vector<Beat> beats = pupil.session.take_beats();
    for (const Event& event : beats.at(0).tracks.at(0).events) {
      apply(event, shown);
    }
    shown.set_to_move(move.after.to_move());
    CHECK(shown == move.after);
  }
}

}  // namespace mangala::test
