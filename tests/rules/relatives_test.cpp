#include "explain/move.hpp"
#include "rules/events.hpp"
#include "rules/game_record.hpp"
#include "search/opponent.hpp"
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
               "Two castles cannot share a number"));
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
