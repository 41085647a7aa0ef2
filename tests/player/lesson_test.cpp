#include "tests/player/driver.hpp"

namespace mangala::test {

using view::Input;
using view::Key;

namespace {

const std::string pairing_task = pack_with_steps(R"(
  {"id": "pair", "type": "task", "position": "2,0,5,1,5,2/2,3,4,0,2,6 8-8 S",
   "goal": {"type": "rule", "rule": "pairing"}, "hints": ["", "Look at pit 2."], "notes": "Go slowly."},
  {"id": "end", "type": "explain", "text": "The end."})");

const std::string win_in_2 = pack_with_steps(R"(
  {"id": "win", "type": "task", "position": "0,0,0,1,2,1/1,0,0,1,5,0 23-14 S",
   "goal": {"type": "win", "moves": 2}})");

}  // namespace

TEST_CASE("a task states whose move it is, the goal and the moves left") {
  Driver player;
  player.open_pack(win_in_2, "l");
  CHECK(player.text("status") == "Your turn · 2 moves");
  CHECK(player.text("headline") == "Win in 2 moves.");
  player.tap("hole.S6");
  CHECK(player.text("status") == "Your turn · 1 move");
  player.tap("undo");
  CHECK(player.text("status") == "Your turn · 2 moves");
  CHECK(player.stones("S6") == 1);
  player.type("6");
  player.type("5");
  CHECK(player.text("status") == "Well done!");
  player.tap("retry");
  CHECK(player.stones("S-store") == 23);
}

TEST_CASE("stones travel one by one, and a capture is carried to the store") {
  Driver player;
  player.open_pack(pairing_task, "l");
  player.touch("hole.S5");
  std::vector<std::string> boards;
  while (player.app().next_frame_in() == 0.0) {
    std::string board;
    for (const char* const hole : {"S5", "S6", "S-store", "N1", "N2"}) {
      board += std::to_string(player.stones(hole)) + " ";
    }
    if (boards.empty() || boards.back() != board) {
      boards.push_back(board);
    }
    player.wait(0.05);
  }
  CHECK(boards == std::vector<std::string>{"5 2 8 2 3 ", "0 2 8 2 3 ", "1 2 8 2 3 ", "1 3 8 2 3 ",
                                           "1 3 9 2 3 ", "1 3 9 3 3 ", "1 3 9 3 4 "});
  CHECK(player.stones("N2") == 0);
  CHECK(player.stones("S-store") == 13);
  CHECK(player.host().sounds.back() == view::Sound::Right);
}

TEST_CASE("a wrong move is played out, refuted, explained and taken back") {
  Driver player;
  player.open_pack(win_in_2, "l");
  player.touch("hole.S4");
  bool saw_move = false;
  bool saw_reply = false;
  while (player.app().next_frame_in() == 0.0) {
    saw_move = saw_move || player.stones("S5") == 3;
    saw_reply = saw_reply || player.stones("N5") == 6;
    player.wait(0.05);
  }
  CHECK(saw_move);
  CHECK(saw_reply);
  CHECK(contains(player.text("feedback"), "Your opponent plays pit 4."));
  CHECK(player.stones("S4") == 1);
  CHECK(player.stones("N5") == 5);

  SUBCASE("and can be stepped through again") {
    player.tap("line.forward");
    CHECK(player.text("status") == "Move 1 of 2");
    CHECK(player.stones("S5") == 3);
    player.tap("line.forward");
    CHECK(player.stones("N5") == 6);
    CHECK_FALSE(player.can_use("line.forward"));
    player.tap("line.back");
    CHECK(player.stones("N5") == 5);
    player.tap("live");
    CHECK(player.stones("S4") == 1);
  }
  SUBCASE("and replayed slowly") {
    const auto seconds_of = [&](const char* id) {
      double seconds = 0;
      for (player.touch(id); player.shows("skip"); seconds += 0.05) {
        player.wait(0.05);
      }
      player.settle();
      return seconds;
    };
    const double slow = seconds_of("line.replay");
    CHECK(slow > 2 * seconds_of("line.forward"));
  }
}

TEST_CASE("a tap while stones are moving only skips ahead") {
  Driver player;
  player.open_pack(win_in_2, "l");
  player.touch("hole.S6");
  player.tap("hole.S4");
  CHECK(player.text("status") == "Your turn · 1 move");
  CHECK(player.stones("S4") == 1);
}

TEST_CASE("hints climb from the author's words to the move") {
  Driver player;
  player.open_pack(pairing_task, "l");
  for (const char* const words :
       {"Look at pit 2.", "Think of pairing", "Follow the numbers", "Play pit 5."}) {
    player.tap("hint");
    CHECK(contains(player.text("feedback"), words));
  }
}

TEST_CASE("the arrows, Enter and Space play a step without a pointer") {
  Driver player;
  player.open_pack(pairing_task, "l");
  for (int presses = 0; presses < 5; ++presses) {
    player.press(Key::Right);
  }
  CHECK(player.controls().is_focused("hole.S5"));
  player.press(Key::Up);
  CHECK(player.controls().is_focused("hole.N2"));
  player.press(Key::Down);
  player.press(Key::Space);
  CHECK(player.text("status") == "Well done!");
  player.press(Key::Enter);
  CHECK(player.text("text") == "The end.");
  player.press(Key::Escape);
  CHECK(player.shows("lesson.l"));
}

TEST_CASE("the screen says that it is thinking, and can be left meanwhile") {
  Driver player;
  player.open_pack(win_in_2, "l");
  player.host().holds_jobs = true;
  player.tap("hole.S6");
  player.wait(1);
  CHECK(player.text("status") == "Thinking…");
  SUBCASE("until the verdict comes") {
    player.host().run_held_jobs();
    player.settle();
    CHECK(player.text("status") == "Your turn · 1 move");
  }
  SUBCASE("or the move is undone") {
    player.tap("undo");
    player.host().run_held_jobs();
    player.settle();
    CHECK(player.text("status") == "Your turn · 2 moves");
  }
  SUBCASE("or the learner goes away") {
    player.tap("back");
    player.host().run_held_jobs();
    player.settle();
    CHECK(player.shows("lesson.l"));
  }
}

TEST_CASE("a broken step is skipped with a notice") {
  Driver player;
  player.open_pack(pack_with_steps(R"({"id": "bad", "type": "task", "goal": {"type": "win"}},
                                      {"id": "good", "type": "explain", "position": "start", "text": "Fine."})"),
                   "l");
  CHECK(player.text("headline") == "This step is skipped");
  player.tap("continue");
  CHECK(player.text("text") == "Fine.");
}

TEST_CASE("long text wraps and scrolls by wheel, finger and keyboard") {
  std::string words;
  for (int count = 0; count < 400; ++count) {
    words += "kelime ";
  }
  Driver player;
  player.resize(360, 640);
  player.open_pack(pack_with_steps(R"({"id": "s", "type": "explain", "text": ")" + words +
                                   std::string(300, 'x') + "\"}"),
                   "l");
  const view::Rect card = player.controls().find("card")->box;
  const auto top = [&] {
    return player.controls().find("text")->box.y;
  };
  CHECK(player.controls().find("text")->box.width <= card.width);
  const float start = top();
  player.send(Input::wheel(card.centre(), -1));
  const float after_wheel = top();
  CHECK(after_wheel < start);
  player.send(Input::press(card.centre()));
  player.send(Input::move(card.centre() - view::Point{0, 50}));
  player.send(Input::release(card.centre() - view::Point{0, 50}));
  CHECK(top() == doctest::Approx(after_wheel - 50));
  player.press(Key::PageDown);
  CHECK(top() < after_wheel - 100);
  CHECK(player.faults() == "");
}

TEST_CASE("class mode holds the answer back, goes stone by stone and scores nothing") {
  Driver player;
  player.tap("class-mode");
  player.open_pack(pairing_task);
  player.tap("lesson.l");
  for (const view::Item& item : player.controls().items()) {
    CHECK_MESSAGE((item.role != view::Role::Button || item.box.y > 400), item.id,
                  " is out of reach");
  }
  player.tap("hole.S3");
  CHECK(player.stones("S3") == 5);
  CHECK(player.text("feedback") == "");

  player.tap("notes");
  CHECK(contains(player.text("teachers-notes"), "Go slowly."));
  player.tap("notes");

  player.tap("stone-by-stone");
  player.tap("reveal");
  CHECK(player.stones("S5") == 5);
  for (const int left_in_pit : {0, 1}) {
    player.tap("next-stone");
    CHECK(player.stones("S5") == left_in_pit);
    CHECK(player.stones("S6") == 2);
  }
  player.tap("skip");
  CHECK(player.stones("S-store") == 13);

  player.tap("steps");
  player.tap("step.2");
  CHECK(player.text("text") == "The end.");
  player.tap("previous-step");
  CHECK(player.text("headline") == "Take stones by pairing.");
  CHECK(player.app().context().workbook().is_blank());
}

}  // namespace mangala::test
