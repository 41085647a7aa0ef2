#include "match/game_text.hpp"
#include "rules/notation.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

TEST_CASE("numbered moves are read as people write them") {
  for (const char* const text :
       {"4 1 6", "4,1,6.", "1. 4 1 2. 6", "1.4 1 2.6", "1) 4 1\r\n2) 6\r\n", "1: 4, 1; 2: 6",
        "1- 4 1\n2- 6", "1. 4 1 1... 6", "1...4 2.1 6", "1… 4 2. 1 6", "1. ... 4 2. 1 6.",
        "12. 4 1 13. 6", "5. 4 1 6. 6", "5) 4 1 6", "1. 4! 1 2. 6?! 1-0", "1. 4 2. 1 3. 6 ½–½",
        "“1.\u00A04 1 2.\u00A06”", "1. 4 1 2. 6 1/2-1/2"}) {
    CAPTURE(text);
    CHECK(to_string(parse_moves(text)) == "4 1 6");
    CHECK(looks_like_moves(text));
    CHECK_FALSE(looks_like_game(text));
  }
  CHECK(game_text(parse_game("kalah:\n1. 3 6\n2. 1")) == "kalah: 3 6 1");
  CHECK(to_string(parse_moves("1. 4 2. 3.")) == "4 3");
  CHECK_FALSE(looks_like_moves("4,4/4,4 0-0 S"));
}

TEST_CASE("moves that could be read in two ways are refused, with the cause") {
  const std::pair<const char*, const char*> cases[] = {
      {"4. 1. 6.", "No move follows the move number 4"},
      {"1) 4 2)", "No move follows the move number 2"},
      {"4. 1 6", "\"4.\" could be a move number or a pit"},
      {"1. 4 1 2.", "\"2.\" could be a move number or a pit"},
      {"4 1 2. 6", "before the move number 2 have no number"},
      {"1. 4 12. 6", "12 comes after 1"},
      {"1. 4 1. 6", "1 comes after 1"},
      {"2147483647. 4 1. 6", "1 comes after 2147483647"},
      {"1 4 1\n2 6 3\n3 2", "The lines begin with 1, 2 and 3"},
      {"1.41 2.6", "Move 1, \"41\""},
      {"1. 4-1", "Move 1, \"4-1\""},
      {"1. 4 1-0 2. 6", "Move 2, \"1-0\""}};
  for (const auto& each : cases) {
    const std::string error = error_of([&] { parse_moves(each.first); });
    CAPTURE(error);
    CHECK(contains(error, each.second));
  }
}

TEST_CASE("any numbering of any moves gives those moves") {
  Random random(16);
  const std::vector<std::string> signs{".", ". ", ") ", ": ", "- ", "... "};
  for (int round = 0; round < 300; ++round) {
    std::vector<Pit> moves;
    std::string text;
    const std::string sign = random.pick(signs);
    for (int number = 1, last = random.between(1, 30); number <= last; ++number) {
      text += std::to_string(number) + sign;
      for (int count = random.between(1, 4); count > 0; --count) {
        moves.push_back(Pit{random.between(1, max_pits)});
        text += std::to_string(moves.back().number) + (random.coin() ? " " : "\n");
      }
    }
    CAPTURE(text);
    CHECK(parse_moves(text) == moves);
  }
}

}  // namespace mangala::test
