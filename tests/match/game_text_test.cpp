#include "match/game_text.hpp"

#include "tests/match/random_game.hpp"

namespace mangala::test {

TEST_CASE("a game's text names the nearest preset and only what differs from it") {
  for (const char* text :
       {"mangala:", "kale: 1 2", "kalah stones=6: 1 2",
        "mangala castles=6 castle_last_pit=false: 4 1", "kalah pits=3 [2,0,1/1,1,4 3-2 N]: 3 1"}) {
    CHECK(game_text(parse_game(text)) == text);
  }
}

TEST_CASE("a game's text may be loosely written") {
  CHECK(game_text(parse_game("  KALAH,Stones = 6[ start ]\n:1,\u00A02 ")) == "kalah stones=6: 1 2");
  CHECK(game_text(parse_game("kale")) == "kale:");
}

TEST_CASE("any game survives being written and read") {
  Random random(5);
  for (int round = 0; round < 300; ++round) {
    const RuleSet rules = random.rules();
    const Position start = random.coin() ? start_position(rules) : random.position(rules, 6);
    const GameRecord game = random_game(random, rules, start, random.between(0, 60));
    const GameRecord copy = parse_game(game_text(game));
    CHECK(looks_like_game(game_text(game)));
    CHECK(copy.rules() == rules);
    CHECK(copy.start() == start);
    CHECK(copy.pits() == game.pits());
  }
}

TEST_CASE("a damaged game's error names the cause and the place") {
  const std::vector<std::vector<std::string>> cases{
      {"", "ends too early", "name of a rule set"},
      {"chess: 1", "character 1,", "name of a rule set"},
      {"mangala 4 1", "character 9,", "colon"},
      {"kalah stones 6", "character 14,", "Expected ="},
      {"kalah stones=x: 1", "character 14,", "whole number"},
      {"kalah pairing=yes", "character 15,", "false or true"},
      {"kalah pits=3 pits=4", "character 14,", "twice"},
      {"kalah pits=12: 1", "\"pits\" is 12", "1 to 9"},
      {"kalah [start: 1", "character 7,", "closing ]"},
      {"kalah [start] 1", "character 15,", "colon"},
      {"kalah [1,2/3 0-0 S]: 1", "square brackets", "equally long"},
      {"kalah: 3 3", "Move 2", "empty"},
      {"kalah: 3 x", "Move 2", "not a pit number"}};
  for (const std::vector<std::string>& each : cases) {
    const std::string error = error_of([&] { parse_game(each[0]); });
    CAPTURE(error);
    CHECK(contains(error, each[1]));
    CHECK(contains(error, each[2]));
  }
}

TEST_CASE("bare moves and positions are not taken for games") {
  CHECK_FALSE(looks_like_game("4 x 6"));
  CHECK_FALSE(looks_like_game("start"));
  CHECK_FALSE(looks_like_game("4,4/4,4 0-0 S"));
  CHECK(looks_like_game("kale 1 2"));
}

}  // namespace mangala::test
