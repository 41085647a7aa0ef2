#include "compose/compose.hpp"

#include <algorithm>

#include "compose/sets.hpp"
#include "match/rules_spec.hpp"
#include "pack/file.hpp"
#include "platform/spread.hpp"
#include "rules/events.hpp"
#include "rules/game_record.hpp"
#include "rules/position.hpp"
#include "tests/compose/quality.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

Pack composed(const PuzzleRequest& request, const ComposeOptions& options = {}) {
  return puzzle_pack(request, compose(request, options).puzzles);
}

void check_composition(const PuzzleRequest& request, const std::vector<Puzzle>& puzzles) {
  const Pack pack = load_pack(save_pack(puzzle_pack(request, puzzles)));
  std::set<std::string> patterns;
  if (!puzzles.empty()) {
    check_puzzle_set(pack, *pack.lessons.front(), patterns);
  }
  const RuleSet rules = request.rules.rule_set();
  for (const Puzzle& puzzle : puzzles) {
    GameRecord game(rules, start_position(rules));
    game.play_all(puzzle.history);
    CHECK(game.position() == puzzle.position);
  }
}

std::set<std::string> step_ids(const Pack& pack) {
  std::set<std::string> ids;
  for (const Shared<Step>& step : pack.lessons.front()->steps) {
    ids.insert(step->id);
  }
  return ids;
}

bool shows(PuzzleTheme theme, std::string_view start, std::string_view line,
           std::string_view rules = "mangala") {
  const std::vector<PuzzleTheme> themes =
      find_themes(preset(rules), GoalType::Win,
                  play_line(preset(rules), position(start, rules), parse_moves(line)));
  return std::find(themes.begin(), themes.end(), theme) != themes.end();
}

}  // namespace

TEST_CASE("composed puzzles are sound and reachable for every preset and goal") {
  for (const Preset rules : preset_names.values()) {
    for (const GoalType goal :
         {GoalType::Win, GoalType::Capture, GoalType::Gain, GoalType::Defend}) {
      const PuzzleRequest request{.rules = {.base = rules}, .goal = goal, .count = 7};
      const Composition composition = compose(request);
      CHECK(composition.puzzles.size() == 7);
      check_composition(request, composition.puzzles);
    }
  }
}

TEST_CASE("whatever is composed under random house rules is sound") {
  Random random(6);
  std::size_t found = 0;
  for (int round = 0; round < 25; ++round) {
    const PuzzleRequest request{.rules = nearest_rules_spec(random.any_rules()),
                                .goal = random.coin() ? GoalType::Win : GoalType::Gain,
                                .moves = random.between(1, 3),
                                .count = 3,
                                .effort = 100'000};
    const Composition composition = compose(request);
    check_composition(request, composition.puzzles);
    found += composition.puzzles.size();
  }
  CHECK(found > 25);
}

TEST_CASE("a request's length, theme, difficulty and stones are honoured") {
  const PuzzleRequest request{.moves = 3,
                              .theme = PuzzleTheme::Pairing,
                              .difficulty = 3,
                              .least_stones = 12,
                              .most_stones = 18,
                              .count = 4};
  const Composition composition = compose(request);
  REQUIRE(composition.puzzles.size() == 4);
  for (const Puzzle& puzzle : composition.puzzles) {
    const int stones = stones_in_play(puzzle.position);
    CHECK((stones >= 12 && stones <= 18));
    CHECK(puzzle.goal.moves == 3);
    CHECK(estimate_difficulty(puzzle.features) == 3);
    CHECK(std::any_of(puzzle.solution.begin(), puzzle.solution.end(), [&](const Move& move) {
      return move.mover == puzzle.position.to_move() && fired(move, Rule::Pairing);
    }));
  }
}

TEST_CASE("a seed gives one pack on any number of threads, and a longer set keeps the shorter") {
  PuzzleRequest request{.moves = 3, .count = 12, .seed = 7};
  const Pack pack = composed(request);
  CHECK(pack == composed(request, {.spread = spread_over_threads(1)}));
  CHECK(pack == composed(request, {.spread = spread_over_threads(5)}));

  request.count = 20;
  const Pack longer = composed(request);
  const std::set<std::string> few = step_ids(pack);
  const std::set<std::string> many = step_ids(longer);
  CHECK(longer.id == pack.id);
  CHECK(longer.lessons.front()->id == pack.lessons.front()->id);
  CHECK(std::includes(many.begin(), many.end(), few.begin(), few.end()));

  request.seed = 8;
  CHECK(step_ids(composed(request)) != many);
}

TEST_CASE("a request that cannot be met ends, and says what it found") {
  const PuzzleRequest too_few_stones{.moves = 4, .most_stones = 2, .effort = 200'000};
  const Composition none = compose(too_few_stones);
  CHECK(none.ending == ComposeEnding::OutOfEffort);
  CHECK(contains(english(describe_composition(too_few_stones, none)), "Found 0 of 20 puzzles"));

  const PuzzleRequest no_castles{.theme = PuzzleTheme::Castle};
  const Message reason = describe_composition(no_castles, compose(no_castles));
  CHECK(contains(english(reason), "\"Castle\" cannot occur"));
  CHECK(is_translated(reason));

  CHECK(error_of([] { compose({.moves = 11}); }) == "The number of moves must be from 1 to 10.");
  CHECK(contains(error_of([] { compose({.goal = GoalType::Move}); }), "\"move\""));
}

TEST_CASE("a cancelled composition keeps the puzzles that its progress had shown") {
  std::atomic<bool> cancel = false;
  std::size_t shown = 0;
  const PuzzleRequest request{.moves = 2, .count = 500};
  const auto progress = [&](const std::vector<Puzzle>& so_far, std::uint64_t /*games*/) {
    shown = so_far.size();
    cancel = shown >= 3;
  };
  const Composition composition = compose(request, {.cancel = &cancel, .progress = progress});
  CHECK(composition.ending == ComposeEnding::Cancelled);
  CHECK(composition.puzzles.size() >= shown);
  CHECK(composition.puzzles.size() < 30);
  check_composition(request, composition.puzzles);
}

TEST_CASE("in a sharp puzzle, most other moves cannot win at all") {
  const PuzzleRequest request{
      .moves = 2, .most_stones = 9, .count = 5, .holds_out_for_sharp = true};
  int wrong_moves = 0;
  int still_winning = 0;
  for (const Puzzle& puzzle : compose(request).puzzles) {
    const Goal some_day{.moves = max_goal_moves};
    const Proof proof = prove(RuleSet(), puzzle.position, some_day);
    wrong_moves += puzzle.features.legal_moves - 1;
    still_winning += static_cast<int>(proof.correct_moves.size()) - 1;
  }
  CHECK(2 * still_winning < wrong_moves);
}

TEST_CASE("positions in use do not come again") {
  const PuzzleRequest request{.moves = 2, .count = 5};
  ComposeOptions options;
  for (const Puzzle& puzzle : compose(request).puzzles) {
    options.patterns_in_use.insert(pit_pattern(puzzle.position));
  }
  for (const Puzzle& puzzle : compose(request, options).puzzles) {
    CHECK_FALSE(options.patterns_in_use.contains(pit_pattern(puzzle.position)));
  }
  CHECK(pit_pattern(position("1,2,0,0,0,3/4,0,0,0,0,1 9-3 S")) ==
        pit_pattern(position("4,0,0,0,0,1/1,2,0,0,0,3 1-20 N")));
}

TEST_CASE("themes are read from the solution") {
  using Theme = PuzzleTheme;
  CHECK(shows(Theme::RepeatChain, "1,0,0,0,3,1/2,2,2,2,2,2 0-0 S", "6 5"));
  CHECK_FALSE(shows(Theme::RepeatChain, "1,0,0,0,3,1/2,2,2,2,2,2 0-0 S", "6 1"));
  CHECK(shows(Theme::Pairing, "1,0,0,0,0,3/3,2,2,2,2,2 0-0 S", "6"));
  CHECK(shows(Theme::EmptyPitCapture, "1,0,0,0,0,3/3,2,2,2,2,2 0-0 S", "1"));
  CHECK_FALSE(shows(Theme::RoundCapture, "1,0,0,0,0,3/3,2,2,2,2,2 0-0 S", "1"));
  CHECK(shows(Theme::RoundCapture, "0,1,0,0,0,9/3,2,2,2,2,2 0-0 S", "6"));
  CHECK(shows(Theme::RaceToEmpty, "0,0,0,0,0,1/3,2,2,2,2,2 0-0 S", "6"));
  CHECK(shows(Theme::QuietMove, "1,1,0,0,0,3/3,2,2,2,2,2 0-0 S", "1"));
  CHECK_FALSE(shows(Theme::QuietMove, "1,1,0,0,0,3/3,2,2,2,2,2 0-0 S", "6"));
  CHECK(shows(Theme::Feeding, "1,1,0,0,0,4/0,0,0,0,0,1 5-5 S", "6"));
  CHECK(shows(Theme::Castle, "1,1,0,0,0,2/2,2,2,2,2,2 0-0 S", "6", "kale"));
  CHECK(shows(Theme::Sacrifice, "2,2,1,0,0,0/2,2,2,2,2,4 9-9 S", "1 6 1"));
  CHECK(shows(Theme::Defence, "2,3,2,0,2,0/2,2,2,2,2,4 9-9 S", "1 1"));
  CHECK(shows(Theme::TwosAndThrees, "1,0,0,0,0,2/4,2,4,0,0,0 0-0 S", "6", "oware"));
  CHECK_FALSE(shows(Theme::CaptureChain, "1,0,0,0,0,2/4,2,4,0,0,0 0-0 S", "6", "oware"));
  CHECK(shows(Theme::CaptureChain, "1,0,0,0,0,2/1,2,4,0,0,0 0-0 S", "6", "oware"));
  CHECK(shows(Theme::LapCapture, "1,0,0,0,0,12/0,2,4,0,0,0 0-0 S", "6", "oware"));
  CHECK_FALSE(shows(Theme::LapCapture, "1,0,0,0,0,12/3,2,4,0,0,0 0-0 S", "6", "oware"));
  CHECK(shows(Theme::GrandSlam, "1,0,0,0,0,2/1,2,0,0,0,0 0-0 S", "1", "oware"));
  CHECK_FALSE(shows(Theme::GrandSlam, "1,0,0,0,0,2/1,2,4,0,0,0 0-0 S", "1", "oware"));
  CHECK(shows(Theme::DutyToFeed, "0,0,0,0,0,1/0,1,0,0,0,2 0-0 S", "6 6", "oware"));
  CHECK_FALSE(shows(Theme::DutyToFeed, "1,0,0,0,0,1/0,1,0,0,0,2 0-0 S", "6 6", "oware"));
  for (const Theme theme : puzzle_theme_names.values()) {
    CHECK(is_translated(theme_name(theme)));
  }
}

TEST_CASE("the estimate of difficulty rises with length, temptation and depth") {
  const PuzzleFeatures plain{.own_moves = 1, .found_by_greed = true, .found_at_a_glance = true};
  CHECK(estimate_difficulty(plain) == 1);
  CHECK(estimate_difficulty({.own_moves = 1, .tempting_moves = 2}) == 2);
  CHECK(estimate_difficulty({.own_moves = 3, .interruptions = 1, .tempting_moves = 2}) == 3);
  CHECK(estimate_difficulty({.own_moves = 10, .interruptions = 9, .tempting_moves = 5}) == 5);
}

}  // namespace mangala::test
