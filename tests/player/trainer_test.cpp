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

TEST_CASE("a missed puzzle stays missed after a restart from the menu, or a crash") {
  const OnePuzzle library;
  MemoryStorage storage;
  Driver player({library.pack}, &storage);
  player.tap("trainer");
  player.tap("mixed");
  player.tap("hint");
  Driver after_crash({library.pack}, &storage);
  after_crash.tap("trainer");
  CHECK(after_crash.text("rating") == "Your rating: 623");

  player.tap("steps");
  player.tap("step.1");
  library.solve(player);
  CHECK(player.text("headline") == "You got there!");
  CHECK(player.text("rating") == "Your rating: 623 (-77)");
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
