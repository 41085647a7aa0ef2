#include "tests/player/class_steps.hpp"
#include "tests/player/driver.hpp"

namespace mangala::test {
namespace {

struct Board : Driver {
  explicit Board(const std::string& step) {
    tap("class-mode");
    open_pack(class_steps, "l/" + step);
  }

  void use_tool(const std::string& id) {
    tap("tools");
    tap(id);
  }
};

}  // namespace

TEST_CASE("hands are counted on the pits, and then any answer is played out") {
  Board board("task");
  board.use_tool("hands");
  board.double_tap("hole.S3");
  board.tap("hands.five");
  board.tap("hands.less");
  for (const char* const id : {"hole.S5", "hole.S2", "hole.N1"}) {
    board.tap(id);
  }
  CHECK(board.text("votes.S3") == "6 votes");
  CHECK(board.text("votes.S5") == "1 vote");
  CHECK_FALSE(board.shows("votes.S2"));
  CHECK_FALSE(board.shows("votes.N1"));
  CHECK_FALSE(board.shows("reveal"));
  CHECK(board.faults_in_every_look() == "");

  board.tap("end-vote");
  board.tap("hole.S3");
  board.tap("go");
  CHECK_FALSE(board.shows("continue"));
  CHECK(board.text("votes.S3") == "6 votes");
  board.tap("next-step");
  board.tap("previous-step");
  CHECK_FALSE(board.shows("votes.S3"));
}

TEST_CASE("hands are counted on a quiz's choices, or else for yes and no") {
  Board board("quiz");
  board.use_tool("hands");
  board.double_tap("option.2");
  CHECK(board.text("option.1") == "Left · 0 votes");
  CHECK(board.faults_in_every_look() == "");
  board.tap("end-vote");
  board.tap("reveal");
  CHECK(board.text("option.2") == "Right · 2 votes");

  board.tap("steps");
  board.tap("step.8");
  board.use_tool("hands");
  board.tap("option.1");
  CHECK(board.text("option.1") == "Yes · 1 vote");
  board.tap("hands.clear");
  CHECK(board.text("option.1") == "Yes · 0 votes");
  board.tap("end-vote");
  CHECK_FALSE(board.shows("option.1"));
}

TEST_CASE("teams take turns at the questions, and keep their points until class mode ends") {
  Board board("quiz");
  board.use_tool("teams");
  board.tap("teams.3");
  CHECK(board.faults_in_every_look() == "");
  board.tap("close-tools");
  board.tap("reveal");
  board.double_tap("give-point");
  board.tap("continue");
  CHECK(board.text("team.1") == "1");
  CHECK(board.text("team.2.caption") == "Turn: team 2");
  const view::Teams reloaded = view::read_teams(view::teams_text(board.app().context().teams));
  CHECK(reloaded.points == std::vector<double>{1, 0, 0});
  CHECK(reloaded.turn == 1);
  CHECK(view::read_teams("7 1 x").points.empty());
  board.tap("steps");
  board.tap("step.8");
  CHECK(board.text("team.2.caption") == "Turn: team 2");
  board.tap("continue");
  CHECK(board.text("title") == "The teams' points");
  CHECK(board.faults_in_every_look() == "");
  board.tap("continue");
  board.tap("lesson.l");
  CHECK(board.text("team.1") == "1");
  for (const char* const id : {"back", "pack-class-mode", "pack-class-mode", "lesson.l"}) {
    board.tap(id);
  }
  CHECK_FALSE(board.shows("team.1"));
}

TEST_CASE("the timer counts down, rings once and lets the screen sleep") {
  Board board("quiz");
  board.tap("tools");
  CHECK(board.faults_in_every_look() == "");
  board.tap("timer");
  CHECK(board.faults_in_every_look() == "");
  board.tap("timer.30");
  board.wait(12);
  CHECK(board.text("time-left") == "0:18");
  CHECK(board.app().next_frame_in() <= 1.1);
  board.wait(20);
  board.wait(1);
  CHECK(board.text("time-left.caption") == "Time is up");
  CHECK(board.host().sounds.size() == 1);
  CHECK_FALSE(board.app().next_frame_in());
  board.tap("next-step");
  CHECK_FALSE(board.shows("time-left"));
}

TEST_CASE("notes stand beside the lesson's text, and are gone at the next step") {
  Board board("quiz");
  board.tap("notes");
  CHECK(board.text("headline") == "Which way?");
  CHECK(board.text("teachers-notes") == "For the teacher: Let them point.");
  CHECK(board.faults() == "");
  board.tap("next-step");
  CHECK_FALSE(board.shows("teachers-notes"));
}

TEST_CASE("a clicker's one key goes through a lesson of every type of step") {
  for (const view::Key key : {view::Key::PageDown, view::Key::Right}) {
    Board board("task");
    for (int clicks = 0; clicks < 30 && board.shows("tools"); ++clicks) {
      board.press(key);
    }
    CHECK(board.text("title") != "");
    CHECK_FALSE(board.shows("tools"));
  }
}

TEST_CASE("a clicker goes back, blanks the screen, and gives nothing away by a double click") {
  using view::Key;
  Board board("landing");
  board.press(Key::PageUp);
  board.press(Key::PageDown);
  CHECK(board.shows("continue"));
  for (const double seconds : {1., 0.2}) {
    board.wait(seconds);
    board.send(view::Input::of(Key::PageDown));
  }
  board.settle();
  CHECK(board.text("place") == "3 of 8");
  CHECK(board.shows("reveal"));

  for (const char* const key : {"b", "."}) {
    board.type(key);
    CHECK_FALSE(board.shows("headline"));
    board.press(Key::PageDown);
    CHECK(board.shows("reveal"));
  }
  board.use_tool("blank");
  board.tap("unblank");

  Settings settings;
  settings.full_screen = true;
  board.app().context().change_settings(settings);
  board.press(Key::Escape);
  CHECK_FALSE(board.host().full_screen);
  board.press(Key::Tab);
  board.press(Key::Right);
  CHECK(board.shows("reveal"));
}

}  // namespace mangala::test
