#include <doctest/doctest.h>

#include "compose/compose.hpp"
#include "compose/sets.hpp"
#include "mangala/notation.hpp"
#include "match/game_text.hpp"
#include "pack/file.hpp"
#include "rules/position.hpp"
#include "tests/match/random_game.hpp"
#include "tests/player/quizzes.hpp"

namespace mangala::test {
namespace {

using view::Key;

/// Few enough stones to be solved at once.
const std::string ending = "mangala [0,0,0,1,2,1/1,0,0,1,5,0 23-14 S]:";

void from_menu(Driver& player, const std::string& id) {
  player.tap("menu");
  player.tap(id);
}

std::string board_text(Driver& player) {
  from_menu(player, "copy");
  return player.host().clipboard;
}

void type_each(Driver& player, const std::string& keys) {
  for (const char key : keys) {
    player.type({key});
  }
}

/// No search is run, which keeps the tests of everything else quick.
void open_idle_board(Driver& player) {
  player.tap("analysis");
  player.host().holds_jobs = true;
}

}  // namespace

TEST_CASE("variations and comments are made, promoted, deleted and found after a restart") {
  MemoryStorage disk;
  Driver player({}, &disk);
  open_idle_board(player);
  player.tap("hole.N1");
  CHECK(contains(player.text("remark"), "Player 1 is to move"));
  player.tap("hole.S5");
  CHECK(player.text("status") == "Player 2 to move");
  type_each(player, "12,,2");
  player.tap("tab.moves");
  player.tap("comment");
  player.type("Işık {dedi}\nki");
  player.tap("ok");
  CHECK(board_text(player) == "mangala: 5 1 (2 {Işık {dedi\\} ki}) 2");
  CHECK(player.faults_in_every_look() == "");

  player.press(Key::Up);
  CHECK_FALSE(player.shows("promote"));
  player.press(Key::Down);
  player.tap("promote");
  player.tap("move.3");
  player.tap("remove");
  CHECK(contains(player.text("notice"), "2 moves"));
  player.tap("confirm");
  player.press(Key::Right);
  player.tap("back");

  Driver next_day({}, &disk);
  open_idle_board(next_day);
  CHECK(next_day.text("note") == "Işık {dedi} ki");
  CHECK(board_text(next_day) == "mangala: 5 2 {Işık {dedi\\} ki}");
}

TEST_CASE("a pasted position shows each pit's value, and a bad text its cause") {
  Driver player(std::vector<Shared<Pack>>{});
  player.tap("analysis");
  player.tap("menu");
  CHECK(player.faults_in_every_look() == "");
  player.tap("type");
  CHECK(player.faults_in_every_look() == "");
  player.type("5\n9");
  player.tap("ok");
  CHECK(contains(player.text("error"), "Move 2: There is no pit 9"));
  player.tap("clear");
  player.type(ending);
  player.press(Key::Enter);
  const MoveValue best = assess({}, parse_game(ending).position(), {}).front();
  const std::string pit = std::to_string(best.pit.number);
  CHECK(player.text("value." + pit) ==
        "Pit " + pit + ": +" + std::to_string(best.outlook.margin) + ", exact");
  CHECK(contains(player.text("reason." + pit), "Exact: with best play it wins"));
  CHECK_FALSE(player.shows("value.1"));
  CHECK(player.faults_in_every_look() == "");
  from_menu(player, "hide-values");
  CHECK_FALSE(player.shows("value." + pit));
  from_menu(player, "show-values");

  player.type("mangala pits=9 stones=9: 2");
  CHECK(contains(player.text("value.9"), "?, an estimate"));
  CHECK(contains(player.text("reason.9"), "Estimated"));
  CHECK(player.faults_in_every_look() == "");
  player.type("c");
  CHECK(player.faults_in_every_look() == "");
}

TEST_CASE("values that arrive late are never shown for another position") {
  Driver player(std::vector<Shared<Pack>>{});
  open_idle_board(player);
  player.type(ending);
  CHECK(player.text("legend") == "Thinking…");
  player.type("4");
  player.host().run_held_jobs();
  player.settle();
  CHECK(player.text("status") == "Player 2 to move");
  CHECK(player.shows("value.1"));
  CHECK_FALSE(player.shows("value.6"));
}

TEST_CASE("other rules say what no longer fits, and the old rules bring it back") {
  Driver player(std::vector<Shared<Pack>>{});
  open_idle_board(player);
  player.type("1 1 1 2");
  from_menu(player, "rules");
  player.tap("rules.2");
  CHECK(contains(player.text("notice"), "2 moves do not fit these rules. Move 3: Pit 1 is empty."));
  player.tap("ok");
  CHECK(board_text(player) == "kalah: 1 1");
  from_menu(player, "rules");
  player.tap("rules.1");
  CHECK(board_text(player) == "mangala: 1 1 1 2");

  from_menu(player, "new");
  from_menu(player, "set-up");
  player.tap("more");
  player.tap("use");
  CHECK(board_text(player) == "mangala [5,4,4,4,4,4/4,4,4,4,4,4 0-0 S]:");
  from_menu(player, "archive");
  player.tap("boards");
  CHECK(player.text("board.2.text") == "mangala: 1 1 1 2");
  CHECK(player.faults_in_every_look() == "");
  player.tap("board.1.remove");
  player.tap("confirm");
  CHECK(player.text("boards") == "Boards (1)");
}

TEST_CASE("two windows on one board lose none of each other's work") {
  MemoryStorage disk;
  Driver first({}, &disk);
  open_idle_board(first);
  first.type("5");
  Driver second({}, &disk);
  open_idle_board(second);
  first.type("c");
  first.type("mine");
  second.type("1");
  first.tap("ok");
  second.type(",");
  second.tap("back");
  Driver third({}, &disk);
  open_idle_board(third);
  CHECK(board_text(third) == "mangala: 5 {mine} 1");
}

TEST_CASE("a game from a wooden board is entered with no waiting, kept and reviewed") {
  Random random(5);
  Position start = start_position({});
  start.set_to_move(Side::North);
  const GameRecord game = random_game(random, {}, start, 500);
  MemoryStorage disk;
  {
    Driver earlier({}, &disk);
    open_idle_board(earlier);
    from_menu(earlier, "wood");
    earlier.type(std::to_string(game.pits().front().number));
    earlier.tap("starter.1");
    earlier.type("1");
    earlier.tap("undo");
    CHECK(earlier.faults_in_every_look() == "");
  }
  Driver player({}, &disk);
  player.tap("analysis");
  from_menu(player, "wood");
  for (std::size_t move = 1; move < game.moves().size(); ++move) {
    player.send(view::Input::typed(std::to_string(game.pits()[move].number)));
  }
  CHECK(player.stones("S-store") == game.position().store(Side::South));
  from_menu(player, "name.north");
  player.type("Dede");
  player.tap("ok");
  player.host().holds_jobs = true;
  player.touch("done");
  player.host().run_held_jobs();
  player.settle();
  CHECK(contains(player.text("progress"), "Looking at move"));
  player.tap("back");
  from_menu(player, "archive");
  CHECK(player.text("game.1") == "Player 1 – Dede");
  CHECK(contains(player.text("game.1.text"), "On a wooden board"));
  CHECK(player.faults_in_every_look() == "");
  player.tap("game.1.board");
  CHECK(player.text("status") == "Dede to move");
  CHECK(board_text(player) == game_text(game));
  from_menu(player, "wood");
  CHECK_FALSE(player.can_use("undo"));
}

TEST_CASE("a game against the computer is in the archive, and its review opens the board") {
  Driver player(std::vector<Shared<Pack>>{});
  player.tap("play");
  player.tap("start");
  player.type("4");
  player.tap("resign");
  player.tap("confirm");
  player.tap("review");
  player.tap("analyse");
  CHECK(board_text(player) == "mangala: 4");
  from_menu(player, "archive");
  CHECK(player.text("game.1.text").starts_with("Computer won · the other gave up"));
}

TEST_CASE("a puzzle opens on the board once it is answered, and shows no values before") {
  const PuzzleRequest request{.moves = 1, .difficulty = 1, .least_stones = 10, .count = 1};
  const Puzzle puzzle = compose(request).puzzles.at(0);
  const Move& answer = puzzle.solution.front();
  const std::string pit = std::to_string(answer.pit.number);
  Driver player({puzzle_pack(request, {puzzle})});
  player.tap("analysis");
  player.type(to_string(answer.before));
  CHECK(contains(player.text("legend"), "not answered yet"));
  CHECK_FALSE(player.shows("value." + pit));
  player.type(pit);
  CHECK(player.controls().describe().find("reason.") == std::string::npos);
  from_menu(player, "review");
  CHECK(contains(player.text("notice"), "not answered yet"));
  player.tap("ok");
  player.tap("back");

  player.tap("trainer");
  player.tap("mixed");
  CHECK_FALSE(player.shows("analyse"));
  player.type(pit);
  player.tap("analyse");
  CHECK(player.shows("value." + pit));
}

TEST_CASE("a step does not open on the board while a question about that board is to come") {
  Driver player({load_pack(pack_with_steps(R"(
      {"id": "look", "type": "explain", "text": "Look", "position": "0,0,0,1,2,1/1,0,0,1,5,0 23-14 S"},
      {"id": "win", "type": "task", "goal": {"type": "rule", "rule": "repeat-turn"}})"))});
  player.tap("continue");
  player.tap("analyse");
  CHECK(contains(player.text("notice"), "Answer that first"));
  player.tap("ok");
  player.tap("continue");
  player.type("6");
  player.tap("analyse");
  CHECK(board_text(player) == ending + " 6");
}

TEST_CASE("the board is closed in every window from a test's first answer to its last") {
  MemoryStorage disk;
  const std::vector<Shared<Pack>> packs = quizzes(R"("mode": "test",)");
  Driver player(packs, &disk);
  player.tap("continue");
  player.give_name("Can");
  Driver other(packs, &disk);
  other.choose("Can");
  other.tap("analysis");
  player.tap("option.1");
  CHECK_FALSE(player.shows("analyse"));
  other.type("5");
  CHECK(contains(other.text("notice"), "closed during a test"));
  other.tap("ok");
  other.tap("analysis");
  CHECK(contains(other.text("notice"), "closed during a test"));
  other.tap("ok");
  other.tap("compare");
  CHECK(contains(other.text("notice"), "closed during a test"));
  other.tap("ok");

  for (int left = 0; left < 2; ++left) {
    player.tap("continue");
    player.tap("option.1");
  }
  other.app().refresh();
  other.settle();
  other.tap("analysis");
  CHECK(other.shows("tab.values"));
}

}  // namespace mangala::test
