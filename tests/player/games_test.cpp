#include "base/mapped.hpp"
#include "match/game_text.hpp"
#include "screens/analysis.hpp"
#include "tests/player/driver.hpp"

namespace mangala::test {
namespace {

void start_game(Driver& player, const std::vector<std::string>& choices) {
  player.tap("play");
  for (const std::string& id : choices) {
    player.tap(id);
  }
  player.tap("start");
}

/// Always sows the lowest pit that has stones, which is a poor way to play.
void play_to_the_end(Driver& player) {
  for (int moves = 0; !player.shows("review"); ++moves) {
    REQUIRE(moves < 400);
    const std::string row = player.text("status") == "Player 2 to move" ? "N" : "S";
    int pit = 1;
    while (player.stones(row + std::to_string(pit)) == 0) {
      ++pit;
    }
    player.type(std::to_string(pit));
  }
}

void give_up(Driver& player) {
  const std::string mover = player.text("status") == "Player 2 to move" ? "north" : "south";
  player.tap("resign");
  player.tap(player.shows("confirm") ? "confirm" : "resign." + mover);
}

}  // namespace

TEST_CASE("a first game is against the gentlest level, and the chosen level is kept") {
  MemoryStorage disk;
  Driver player(course_packs(), &disk);
  player.tap("play");
  CHECK(contains(player.text("level.about"), "only learning"));
  const std::string adaptive = "level." + std::to_string(static_cast<int>(Opponent::Adaptive));
  player.tap(adaptive);
  CHECK(player.faults_in_every_look() == "");
  player.tap("opponent.1");
  CHECK_FALSE(player.shows(adaptive));
  player.tap("opponent.0");
  player.tap("start");
  play_to_the_end(player);

  Driver later(course_packs(), &disk);
  later.tap("play");
  CHECK(contains(later.text("level.about"), "stays close"));
  CHECK(later.shows("record"));
}

TEST_CASE("a whole game against the computer is played, counted once and reviewed") {
  MemoryStorage disk;
  Driver player(course_packs(), &disk);
  start_game(player, {"level.2"});
  play_to_the_end(player);
  const int store = player.stones("S-store");
  CHECK(store + player.stones("N-store") == 48);
  CHECK(contains(player.text("headline"), "Your opponent wins"));

  player.host().holds_jobs = true;
  player.tap("review");
  CHECK(contains(player.text("progress"), "Looking at move 1 of"));
  player.host().holds_jobs = false;
  player.host().run_held_jobs();
  player.settle();
  CHECK(player.shows("graph.above"));
  player.tap("copy");
  CHECK(parse_game(player.host().clipboard).position().store(Side::South) == store);

  std::string mistake;
  for (const char* const moment : {"moment.5", "moment.4", "moment.3", "moment.2", "moment.1"}) {
    mistake = player.shows(std::string(moment) + ".try") ? moment : mistake;
  }
  const std::string words = player.text(mistake + ".text");
  CHECK((contains(words, "roved") || contains(words, "stimate")));
  player.tap(mistake + ".try");
  CHECK(player.text("title") == "Try that again");
  CHECK(player.can_use("hint"));
  player.tap("back");
  player.tap("back");
  player.tap("again");
  CHECK(player.text("record") ==
        "So far: 0 won, 0 drawn, 1 lost. Your best store: " + std::to_string(store) + ".");

  Driver next(course_packs(), &disk);
  next.tap("play");
  CHECK(next.text("record") == player.text("record"));
  CHECK_FALSE(next.shows("resume"));
}

TEST_CASE("a first game is of the kind that the page teaches") {
  Driver player(course_packs({"oware.json"}));
  start_game(player, {});
  CHECK(player.text("title") == "Oware");
}

TEST_CASE("each game starts with its own rules and stones") {
  Driver player;
  start_game(player, {"rules.1", "stones.3"});
  CHECK(player.text("title") == "Kalah");
  CHECK(player.stones("N1") == 6);
  player.tap("back");
  player.tap("rules.2");
  player.tap("opponent.1");
  player.tap("start");
  player.tap("confirm");
  player.type("4");
  CHECK(player.stones("S-store") == 0);
  CHECK(player.stones("N1") == 5);
}

TEST_CASE("two people share a screen, and are told apart") {
  Driver player;
  start_game(player, {"opponent.1", "starter.1"});
  CHECK(player.text("status") == "Player 2 to move");
  player.tap("hole.S1");
  CHECK(player.stones("S1") == 4);
  player.tap("hole.N1");
  CHECK(player.text("status") == "Player 1 to move");
  play_to_the_end(player);
  CHECK(
      (player.text("headline").starts_with("Player") || contains(player.text("headline"), "draw")));
}

TEST_CASE("a hint gives a move with its reason, and a move can be taken back") {
  Driver player;
  start_game(player, {});
  player.tap("hint");
  CHECK(player.text("feedback").starts_with("Hint: Play pit "));
  player.type("1");
  player.tap("undo");
  CHECK(player.stones("S1") == 4);
  CHECK(player.stones("N-store") == 0);
}

TEST_CASE("a match alternates its starters and keeps the score") {
  Driver player;
  start_game(player, {"games.1", "opponent.1", "starter.2"});
  CHECK(player.text("feedback").starts_with("Lots were drawn."));
  const std::string first_starter = player.text("status");
  give_up(player);
  player.tap("next-game");
  CHECK(player.text("status") != first_starter);
  give_up(player);
  player.tap("next-game");
  CHECK(contains(player.text("title"), "Game 3 of 3 · 1–1"));
  give_up(player);
  CHECK(contains(player.text("feedback"), "wins the match"));
  CHECK(player.shows("again"));
}

TEST_CASE("an unfinished game resumes in the next run, with its clock") {
  MemoryStorage disk;
  {
    Driver player(course_packs(), &disk);
    start_game(player, {"clock.2"});
    player.wait(20);
    player.type("4");
    CHECK(player.text("clock.south") == "4:40");
    player.wait(10);
  }
  Driver next(course_packs(), &disk);
  next.tap("resume");
  CHECK(next.stones("S-store") == 1);
  CHECK(next.text("clock.south") == "4:30");
  next.wait(271);
  CHECK(contains(next.text("headline"), "time"));
  CHECK(next.app().context().workbook().log().finished_games().back().result == GameResult::Loss);
}

TEST_CASE("a crash gives back no clock time, and a hidden window loses none") {
  MemoryStorage disk;
  Driver player(course_packs(), &disk);
  start_game(player, {"clock.2"});
  player.wait(20);
  player.app().set_hidden(true);
  player.wait(1000);
  player.app().set_hidden(false);
  player.wait(1000);
  player.wait(10);
  CHECK(player.text("clock.south") == "4:30");

  Driver after_crash(course_packs(), &disk);
  after_crash.tap("play");
  after_crash.tap("resume");
  CHECK(after_crash.text("clock.south") == "4:30");
}

TEST_CASE("a game that was finished in another window is not revived, and counts once") {
  MemoryStorage disk;
  Driver first(course_packs(), &disk);
  start_game(first, {});
  first.type("1");
  first.tap("resign");
  Driver second(course_packs(), &disk);
  second.tap("play");
  second.tap("resume");
  give_up(second);

  first.tap("confirm");
  CHECK(contains(first.text("notice"), "another window"));
  first.tap("ok");
  CHECK_FALSE(first.shows("resume"));
  CHECK(first.text("record").starts_with("So far: 0 won, 0 drawn, 1 lost."));
}

TEST_CASE("of two friends either can give up, and their game is in nobody's record") {
  Driver player;
  start_game(player, {"opponent.1"});
  CHECK(player.text("status") == "Player 1 to move");
  player.tap("resign");
  CHECK(player.text("resign.north") == "Player 2 (top row)");
  CHECK(player.faults() == "");
  player.tap("resign.north");
  CHECK(player.text("headline").starts_with("Player 2 gave up. Player 1 wins."));
  CHECK(player.app().context().workbook().log().finished_games().empty());
  CHECK(player.app().context().workbook().log().games.size() == 1);
}

TEST_CASE("the limit for a move loses the game, and class mode counts nothing") {
  Driver player;
  player.tap("class-mode");
  start_game(player, {"move-limit.1"});
  player.wait(14);
  CHECK(player.text("clock.move") == "0:01");
  player.wait(2);
  CHECK(player.text("status") == "Game over");
  CHECK(player.app().context().workbook().is_blank());
}

TEST_CASE("home offers an unfinished game, and playing again keeps that game's choices") {
  MemoryStorage disk;
  Driver player(course_packs(), &disk);
  CHECK_FALSE(player.shows("resume"));
  start_game(player, {"rules.1", "stones.3", "opponent.1", "starter.1", "clock.1"});

  Driver next(course_packs(), &disk);
  CHECK(next.text("resume.game") == "Kalah · A friend");
  CHECK(next.faults() == "");
  next.tap("resume");
  give_up(next);
  next.tap("again");
  next.tap("start");
  CHECK(next.text("title") == "Kalah");
  CHECK(next.stones("N1") == 6);
  CHECK(next.text("status") == "Player 2 to move");
  CHECK(next.text("clock.north") == "3:00");

  next.tap("back");
  next.tap("rules.0");
  next.tap("resume");
  give_up(next);
  next.tap("again");
  next.tap("start");
  CHECK(next.stones("N1") == 6);
  give_up(next);
  next.tap("again");
  next.tap("back");
  CHECK_FALSE(next.shows("resume"));
}

TEST_CASE("a match's score begins with whoever is ahead") {
  for (const bool friends : {true, false}) {
    Driver player;
    start_game(player, {"games.1", friends ? "opponent.1" : "level.1"});
    const auto lose = [&] {
      player.tap("resign");
      player.tap(friends ? "resign.south" : "confirm");
    };
    lose();
    CHECK(player.text("title").ends_with(friends ? "Player 2 leads 1–0" : "Opponent leads 1–0"));
    player.tap("next-game");
    lose();
    CHECK(player.text("feedback").ends_with("wins the match 2–0."));
    CHECK_FALSE(contains(player.text("title"), "0–2"));
  }
}

TEST_CASE("friends get hints only when no time is kept") {
  for (const std::string time : {"clock.0", "clock.1", "move-limit.1"}) {
    Driver player;
    start_game(player, {"opponent.1", time});
    CHECK(player.shows("hint") == (time == "clock.0"));
    player.type("h");
    CHECK(contains(player.text("feedback"), "Hint") == (time == "clock.0"));
  }
}

TEST_CASE("every clock shows its name and time on a phone with the largest text") {
  for (const Language language : {Language::English, Language::Turkish}) {
    for (const view::Point size : {view::Point{360, 640}, view::Point{740, 330}}) {
      Driver player(course_packs(), nullptr, language);
      player.host().voices = {"en", "tr"};
      player.app().context().change_settings({.text_size = TextSize::Largest});
      player.settle();
      start_game(player, {"opponent.1", "clock.3", "move-limit.1"});
      player.resize(size.x, size.y);
      const std::vector<std::string> drawn =
          mapped(player.canvas().lines(), [](const auto& line) { return line.words; });
      CHECK(std::count(drawn.begin(), drawn.end(), "10:00") == 2);
      CHECK(std::count(drawn.begin(), drawn.end(), "0:15") == 1);
      CHECK(std::count(drawn.begin(), drawn.end(), player.text("clock.north.name")) > 0);
    }
  }
}

TEST_CASE("a game of Oware is resumed, stops when it is decided, and is copied in letters") {
  MemoryStorage disk;
  Driver first(course_packs(), &disk);
  start_game(first, {"rules.3", "level.2"});
  first.type("6");
  first.tap("hint");
  CHECK(contains(first.text("feedback"), "Play pit"));
  first.tap("undo");
  first.type("3");

  Driver player(course_packs(), &disk);
  player.tap("play");
  player.tap("resume");
  for (int taps = 0; !player.shows("review"); ++taps) {
    REQUIRE(taps < 1000);
    player.type(std::to_string(taps % 6 + 1));
  }
  CHECK(contains(player.text("feedback"), "more than half"));
  CHECK(player.stones("S-store") + player.stones("N-store") < 48);
  player.host().holds_jobs = true;
  player.tap("review");
  player.tap("copy");
  CHECK(player.host().clipboard.starts_with("oware: 1. C "));
}

TEST_CASE("house rules wait behind one button among the games to choose") {
  Driver player(course_packs({"differences.json"}));
  player.tap("play");
  CHECK(player.text("rules.5") == "Others…");
  player.tap("rules.5");
  CHECK(player.text("rules.5") != "Others…");
  CHECK(player.faults_in_every_look() == "");
}

TEST_CASE("a game that is deleted from the archive stays away in every window") {
  MemoryStorage disk;
  Driver player(course_packs(), &disk);
  start_game(player, {});
  player.type("4");
  give_up(player);
  Driver other(course_packs(), &disk);
  view::open_archive(other.app().context());
  other.settle();
  CHECK(other.faults_in_every_look() == "");
  other.tap("game.1.remove");
  other.tap("confirm");
  CHECK(other.shows("empty"));

  player.tap("again");
  player.tap("start");
  CHECK(Driver(course_packs(), &disk).app().context().archive().log().games.empty());
}

}  // namespace mangala::test
