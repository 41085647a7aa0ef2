#include "learner/opening_trainer.hpp"
#include "learner/standings.hpp"
#include "lesson/drill.hpp"
#include "mangala/notation.hpp"
#include "match/opening.hpp"
#include "rules/position.hpp"
#include "tests/player/driver.hpp"

namespace mangala::test {
namespace {

constexpr std::int64_t one_day = std::int64_t{24} * 60 * 60 * 1000;

void open_opening_drill(Driver& player) {
  player.tap("trainer");
  player.tap("opening-drill");
}

/// Reads the board off the screen, where the learner's row is the one that can be played.
Pit best_pit_on_screen(Driver& player, Side learner) {
  Position board;
  for (const Hole hole : all_holes(board.pits())) {
    board.set_stones(hole, player.stones(to_string(hole)));
  }
  board.set_to_move(learner);
  return book_moves({}, board).at(0).pit;
}

/// Returns the number of moves.
int finish_line_well(Driver& player, Side learner) {
  int moves = 0;
  for (; !player.shows("side.0"); ++moves) {
    REQUIRE(moves < 10);
    player.type(std::to_string(best_pit_on_screen(player, learner).number));
    player.tap("continue");
  }
  return moves;
}

void miss_the_first_move(Driver& player) {
  open_opening_drill(player);
  player.tap("side.1");
  player.tap("start");
  player.tap("hole.S1");
}

}  // namespace

TEST_CASE("a wrong opening move is explained, and comes back at longer and longer gaps") {
  MemoryStorage disk;
  Driver player(course_packs(), &disk);
  miss_the_first_move(player);
  CHECK(contains(player.text("feedback"), "Pit 1 loses by 8 stones"));
  CHECK(contains(player.text("feedback"), "(4, 6), and takes six stones"));
  CHECK(player.faults_in_every_look() == "");
  CHECK(finish_line_well(player, Side::South) > 1);
  CHECK(player.text("standing") == "To come back later: 1");
  CHECK(player.faults_in_every_look() == "");

  player.tap("side.2");
  for (int lines = 0; player.text("standing") != "To repeat now: 1"; ++lines) {
    REQUIRE(lines < 5);
    player.tap("start");
    finish_line_well(player, Side::North);
    CHECK(player.text("headline") == "Every move was right!");
  }

  std::int64_t now = player.host().milliseconds;
  for (const int days : {0, 1, 3, 7}) {
    Driver later(course_packs(), &disk);
    now += days * one_day + 60'000;
    later.host().milliseconds = now - (days > 0 ? one_day : 0);
    open_opening_drill(later);
    CHECK(later.text("standing") == (days > 0 ? "To come back later: 1" : "To repeat now: 1"));
    later.host().milliseconds = now;
    later.tap("start");
    CHECK(contains(later.text("title"), english(msg("trainer.return"))));
    finish_line_well(later, Side::South);
    CHECK(later.text("standing") ==
          (days == 7 ? "Mistakes you have mended: 1" : "To come back later: 1"));
  }
}

TEST_CASE("the opening drill is shared by two tabs, and touches no course, rule or rating") {
  MemoryStorage disk;
  Driver other(course_packs(), &disk);
  open_opening_drill(other);
  Driver player(course_packs(), &disk);
  miss_the_first_move(player);
  other.app().context().refresh();
  other.wait(1);
  CHECK(other.text("standing") == "To come back later: 1");

  const AnswerLog& log = other.app().context().workbook().log();
  CHECK(log.by_pack.size() == 1);
  CHECK(log.answers_in(std::string(drills_pack_id)).size() == 1);
  other.tap("back");
  CHECK(contains(other.text("rating"), "700"));
  CHECK_FALSE(contains(other.text("about"), english(msg("trainer.not-elsewhere"))));
  other.tap("back");
  CHECK_FALSE(other.shows("mastery"));
  CHECK_FALSE(other.shows("review"));
}

TEST_CASE("a slip in the opening of a game is drilled, whoever began") {
  for (const char* const starter : {"starter.0", "starter.1"}) {
    Driver player;
    for (const char* const id : {"play", "level.2", starter, "start"}) {
      player.tap(id);
    }
    // Pit 3 loses against every first turn, and as the first move.
    for (const char* const id : {"hole.S3", "resign", "confirm", "back", "back"}) {
      player.tap(id);
    }
    open_opening_drill(player);
    CHECK(player.text("standing") == "To repeat now: 1");
    player.tap("start");
    CHECK(player.text("title") == "From your game");
  }
}

TEST_CASE("in every position of the book the drill's words agree with the verdict") {
  SeededDice dice(7);
  InlineRunner runner;
  std::set<std::vector<Pit>> met;
  for (int round = 0; round < 60; ++round) {
    const Side side = round % 2 == 0 ? Side::South : Side::North;
    for (auto line = after_varied_reply({}, side, dice); line;) {
      const std::vector<MoveValue> values = book_moves({}, line->position());
      const StepRef question = opening_question(*line).value();
      CHECK(opening_line_at(question.place()) == line);
      for (const MoveValue& value : met.insert(line->pits).second ? values : decltype(values)()) {
        INFO(question.place(), " then ", value.pit.number);
        // With no budget to speak of, since the book has to do.
        Session session({question}, runner, {.budget_nodes = 1000});
        session.handle(Command::tap({side, value.pit}));
        const bool is_right = keeps_the_result(value, values.front());
        CHECK(session.view().tone == (is_right ? Tone::Right : Tone::Wrong));
        CHECK(contains(english(session.view().feedback), "if nobody slips again") != is_right);
      }
      line->pits.push_back(values.front().pit);
      line = after_varied_reply(*line, side, dice);
    }
  }
  CHECK(met.size() > 25);
}

TEST_CASE("the explorer walks the book, and says where it ends") {
  Driver player;
  player.tap("analysis");
  player.tap("tab.openings");
  CHECK(player.text("book.5.result") == "Pit 5 draws");
  CHECK(player.text("book.4.result") == "Pit 4 loses by 2");
  CHECK(player.text("book.1.line") == "Best answer: 4, 6");
  CHECK(contains(player.text("book.line"), "Player 1: 5\nPlayer 2: 5\nPlayer 1: 5\n"));
  CHECK(player.faults_in_every_look() == "");
  player.tap("book.1");
  CHECK(player.stones("S1") == 1);
  CHECK(player.text("book.4.result") == "Pit 4 wins by 8");
  for (int moves = 0; !contains(player.text("book"), "ends before"); ++moves) {
    REQUIRE(moves < 12);
    player.tap(player.shows("book.2") ? "book.2" : "book.3");
  }
  CHECK(player.faults_in_every_look() == "");
  player.tap("opening-drill");
  player.tap("start");
  finish_line_well(player, Side::South);
  player.tap("explore");
  CHECK(player.text("book.5.result") == "Pit 5 draws");
  player.tap("menu");
  player.tap("hide-values");
  CHECK_FALSE(player.shows("book.5"));
}

TEST_CASE("the trainer opens on a game that has puzzles, and so offers its openings") {
  Driver player(course_packs({"first-steps.json", "../puzzles/mangala-puzzles.json"}));
  player.tap("trainer");
  CHECK(player.shows("opening-drill"));
}

TEST_CASE("a place that names no line of the book is no opening drill") {
  for (const char* const place :
       {"opening", "opening/chess;1", "opening/mangala;9", "opening/mangala;x", "opening/kale;1"}) {
    CHECK_FALSE(drill_at(place));
  }
}

}  // namespace mangala::test
