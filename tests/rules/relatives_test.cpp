#include "explain/move.hpp"
#include "rules/events.hpp"
#include "rules/game_record.hpp"
#include "search/opponent.hpp"
#include "search/prover.hpp"
#include "solver/solver.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

Move relative_move(std::string_view game, std::string_view start, int pit) {
  return play(preset(game), parse_position(start, preset(game)), Pit{pit});
}

std::string told(const Move& move) {
  const Message words = describe_move(move, Side::South, {});
  CHECK(is_translated(words));
  return words.in(Language::English);
}

/// Any one of the switches that Oware and Togyzqumalaq bring, or several, on any board.
RuleSet with_relatives_switches(Random& random) {
  while (true) {
    RuleSet rules = random.rules(5);
    for (const SwitchRow& row : switch_table) {
      if (row.which > Switch::Leftovers && random.coin()) {
        row.values.set(rules, random.between(row.values.least, row.values.most));
      }
    }
    if (is_playable(rules)) {
      return rules;
    }
  }
}

bool wins_plainly(const RuleSet& rules, const Position& at, Side side, int moves) {
  if (decided_winner(at) || !at.to_move()) {
    return decided_winner(at) == side;
  }
  const bool attacks = at.to_move() == side;
  if (attacks && moves == 0) {
    return false;
  }
  for (const Pit pit : legal_moves(rules, at)) {
    if (wins_plainly(rules, play(rules, at, pit).after, side, moves - (attacks ? 1 : 0)) ==
        attacks) {
      return attacks;
    }
  }
  return !attacks;
}

}  // namespace

TEST_CASE("relatives: a move must feed an empty row, and is told why") {
  const RuleSet oware = preset("oware");
  const Position hungry = parse_position("1,0,0,2,2,0/0,0,0,0,0,0 20-23 S", oware);
  CHECK(legal_moves(oware, hungry) == std::vector{Pit{5}});
  CHECK(contains(error_of([&] { play(oware, hungry, Pit{4}); }), "must put a stone in it"));
  CHECK(contains(error_of([&] { parse_position("1,0,0,0,0,0/0,0,0,0,0,0 24-23 S", oware); }),
                 "no move reaches it"));
  CHECK(contains(told(relative_move("oware", "0,0,0,0,0,1/1,1,0,0,0,0 22-23 S", 6)),
                 "cannot put a stone in it"));
}

TEST_CASE("relatives: each new capture, and each that does not happen, has its words") {
  CHECK(contains(told(relative_move("oware", "1,0,0,0,0,2/1,2,4,0,0,0 0-0 S", 6)),
                 "3 + 2 = 5 stones"));
  CHECK(contains(told(relative_move("oware", "1,0,0,0,0,2/1,2,0,0,0,0 0-0 S", 6)),
                 "no stones at all"));
  CHECK(contains(told(relative_move("oware", "1,0,0,0,0,2/1,3,0,0,0,0 0-0 S", 6)),
                 "neither two nor three"));
  CHECK(
      contains(told(relative_move("oware", "12,0,0,0,0,0/4,4,4,4,4,4 0-0 S", 1)), "skip the pit"));
  CHECK(
      contains(told(relative_move("togyzqumalaq", "K,1,0,0,0,0,0,0,1/2,1,0,0,0,0,0,0,0 0-0 S", 9)),
               "Two castles cannot have one number"));
}

TEST_CASE("relatives: the duty to feed keeps a game of Mangala going") {
  const RuleSet rules{.must_feed = true};
  const Move move = play(rules, parse_position("0,0,0,0,0,3/0,0,0,0,1,4 0-0 S", rules), Pit{6});
  CHECK(move.after.to_move() == Side::North);
  CHECK(legal_moves(rules, parse_position("0,0,0,0,0,0/0,0,0,0,1,4 0-0 N", rules)) ==
        std::vector{Pit{6}});
}

TEST_CASE("relatives: switches that contradict each other are refused with the reason") {
  CHECK(contains(error_of([] { validate(RuleSet{.castles = 1, .twos_and_threes = true}); }),
                 "no castle could ever be built"));
  CHECK(contains(
      error_of([] { validate(RuleSet{.pits = 1, .sow_store = false, .grand_slam = false}); }),
      "no stone could ever be won"));
}

TEST_CASE("relatives: Oware ends when a position occurs for the second time") {
  const RuleSet oware = preset("oware");
  GameRecord game(oware, parse_position("0,0,0,0,0,1/0,0,0,0,0,1 23-23 S", oware));
  CHECK(can_cycle(oware, PackedBoard(game.position())));
  while (game.position().to_move()) {
    game.play(legal_moves(oware, game.position()).front());
  }
  CHECK(game.moves().size() == 12);
  CHECK(to_string(game.position()) == "0,0,0,0,0,0/0,0,0,0,0,0 24-24 -");
}

TEST_CASE("relatives: both provers agree with a search by the plain move") {
  Random random(21);
  int wins = 0;
  for (int round = 0; round < 1500; ++round) {
    const RuleSet rules = with_relatives_switches(random);
    const Position start = random.position(rules, random.coin() ? 2 : 6);
    const int moves = random.between(1, 3);
    const GoalTracker tracker(rules, start, {.moves = moves});
    INFO(to_string(start), " under", rules_key(rules, " "), " in ", moves);
    const bool expected = wins_plainly(rules, start, tracker.learner(), moves);
    Meter meter({});
    REQUIRE(Prover(tracker, meter).reaches(tracker.start()) == expected);
    if (WinSearch::serves(rules) && tracker.start().standing == Standing::Open) {
      REQUIRE(WinSearch::make(tracker, meter)->reaches(tracker.start()) == expected);
    }
    wins += expected ? 1 : 0;
  }
  CHECK(wins > 150);
}

TEST_CASE("relatives: the computer plays whole games by the rules") {
  for (const Preset each : {Preset::Oware, Preset::Togyzqumalaq}) {
    const RuleSet rules = preset(each);
    GameRecord game(rules, start_position(rules));
    while (game.position().to_move()) {
      const Level level = game.position().to_move() == Side::South ? Level::Medium : Level::Easy;
      const Move& move = game.play(choose_move(rules, game.position(), level, 1).pit);
      REQUIRE(is_translated(describe_move(move, Side::South, {})));
    }
    CHECK(decided_winner(game.position()) == Side::South);
  }
}

}  // namespace mangala::test
