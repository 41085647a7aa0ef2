#include "screens/trainer.hpp"

#include "compose/sets.hpp"
#include "learner/trainer_fresh.hpp"
#include "platform/files.hpp"
#include "tests/player/driver.hpp"

namespace mangala::test {
namespace {

/// A library of one puzzle, which one move wins.
struct OnePuzzle {
  PuzzleRequest request{.moves = 1, .difficulty = 1, .least_stones = 10, .count = 1};
  Puzzle puzzle = compose(request).puzzles.at(0);
  Shared<Pack> pack = puzzle_pack(request, {puzzle});
  std::string set = "set." + pack->id + "." + pack->lessons.front()->id;

  void solve(Driver& player) const {
    player.type(std::to_string(puzzle.solution.front().pit.number));
    player.tap("continue");
  }
};

}  // namespace

TEST_CASE("the trainer sets a puzzle, and reports the rating that it earned") {
  const OnePuzzle library;
  MemoryStorage storage;
  Driver player({library.pack}, &storage);
  player.tap("trainer");
  CHECK(player.text("rating") == "Your rating: 700");
  player.tap("mixed");
  CHECK(player.text("headline") == "Win in 1 move.");
  library.solve(player);
  CHECK(player.text("headline") == "Right first time!");
  CHECK(player.text("rating") == "Your rating: 743 (+43)");
  player.tap("stop");
  CHECK(player.text("rating") == "Your rating: 743");

  Driver next_day({library.pack}, &storage);
  next_day.tap("trainer");
  CHECK(next_day.text("rating") == "Your rating: 743");
}

TEST_CASE("a puzzle that needed a hint comes back, and is not rated again") {
  const OnePuzzle library;
  Driver player({library.pack});
  player.tap("trainer");
  player.tap(library.set);
  player.tap("hint");
  library.solve(player);
  CHECK(player.text("rating") == "Your rating: 623 (-77)");
  player.host().milliseconds += std::int64_t{2} * 60 * 60 * 1000;
  player.tap("next");
  CHECK(player.text("title") == "Turkish Mangala · One more try");
  library.solve(player);
  CHECK(player.text("rating") == "Your rating: 623");
}

TEST_CASE("a missed puzzle stays missed after going back, or a crash") {
  const OnePuzzle library;
  MemoryStorage storage;
  Driver player({library.pack}, &storage);
  player.tap("trainer");
  player.tap("mixed");
  player.tap("hint");
  Driver after_crash({library.pack}, &storage);
  after_crash.tap("trainer");
  CHECK(after_crash.text("rating") == "Your rating: 623");

  player.tap("back");
  player.host().milliseconds += std::int64_t{2} * 60 * 60 * 1000;
  player.tap("mixed");
  library.solve(player);
  CHECK(player.text("headline") == "You got there!");
  CHECK(player.text("rating") == "Your rating: 623");
}

TEST_CASE("a skip costs nothing, and takes back no hint") {
  Driver player({load_pack_file(source_file("puzzles/kale-puzzles.json"))});
  const auto puzzle = [&] {
    return player.controls().describe();
  };
  player.tap("trainer");
  player.tap("mixed");
  std::set<std::string> offered;
  for (int round = 0; round < 20; ++round) {
    CHECK(offered.insert(puzzle()).second);
    player.tap("skip-step");
  }
  CHECK(player.app().context().workbook().is_blank());

  player.tap("hint");
  player.tap("skip-step");
  CHECK(player.text("headline") == "We will leave that one for now");
  CHECK(player.text("rating") == "Your rating: 623 (-77)");
  player.tap("stop");
  player.host().milliseconds += std::int64_t{2} * 60 * 60 * 1000;
  player.tap("mixed");
  CHECK(contains(player.text("title"), "One more try"));
  player.tap("skip-step");
  CHECK(player.text("title").ends_with("Mixed puzzles"));
  player.tap("back");
  CHECK(player.text("rating") == "Your rating: 623");
}

TEST_CASE("the trainer says what its rating is for, and warns of a set that is too hard") {
  const OnePuzzle library;
  MemoryStorage storage;
  Driver player({library.pack}, &storage);
  player.tap("trainer");
  player.tap("mixed");
  library.solve(player);
  player.tap("stop");
  CHECK(contains(player.text("about"), "the 1 puzzle that you tried in “"));
  CHECK_FALSE(contains(player.text("about"), "other pages"));

  Driver other_page({load_pack_file(source_file("puzzles/kale-puzzles.json"))}, &storage);
  other_page.tap("trainer");
  CHECK(contains(other_page.text("about"), "other pages"));
  other_page.resize(1280, 3000);
  CHECK(other_page.text("set.kale-puzzles.win-in-5.count") == "Hard · 24 puzzles");
  CHECK(other_page.text("set.kale-puzzles.win-in-2.count") == "24 puzzles");
  CHECK_FALSE(other_page.shows("theme.race-to-empty"));
}

TEST_CASE("fresh puzzles are composed when a set runs out, and that can be cancelled") {
  const OnePuzzle library;
  Driver player({library.pack});
  const std::string fresh_pack = "pack." + std::string(fresh_pack_id);
  player.tap("trainer");
  player.tap(library.set);
  library.solve(player);

  player.host().holds_jobs = true;
  player.touch("next");
  CHECK(player.text("headline") == "Making new puzzles…");
  CHECK_FALSE(contains(player.text("text"), "tried all"));
  CHECK(player.faults().empty());
  player.touch("cancel");
  player.host().holds_jobs = false;
  player.host().run_held_jobs();
  player.tap("back");
  CHECK_FALSE(player.shows(fresh_pack));

  player.tap("trainer");
  player.tap(library.set);
  CHECK(player.text("headline") == "Win in 1 move.");
  player.tap("back");
  CHECK(player.shows("mixed"));
  player.tap("back");
  CHECK(player.shows(fresh_pack));
}

TEST_CASE("the trainer's screens fit small and large windows in both languages") {
  const OnePuzzle library;
  const Shared<Pack> kale = load_pack_file(source_file("puzzles/kale-puzzles.json"));
  for (const Language language : {Language::English, Language::Turkish}) {
    for (const view::Point size : {view::Point{360, 640}, view::Point{1024, 768}}) {
      Driver player({library.pack, kale}, nullptr, language);
      player.resize(size.x, size.y);
      player.tap("trainer");
      player.tap("rules.1");
      CHECK(player.shows("theme.castle"));
      CHECK(player.faults() == "");
      player.tap("rules.0");
      player.tap(library.set);
      library.solve(player);
      CHECK(player.shows("next"));
      CHECK(player.faults() == "");
    }
  }
}

}  // namespace mangala::test
