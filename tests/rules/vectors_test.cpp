#include "rules/perft.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

std::uint64_t count_plainly(const RuleSet& rules, const Position& start, int depth) {
  if (depth == 0) {
    return 1;
  }
  std::uint64_t sequences = 0;
  for (const Pit pit : legal_moves(rules, start)) {
    sequences += count_plainly(rules, play(rules, start, pit).after, depth - 1);
  }
  return sequences;
}

}  // namespace

TEST_CASE("every known move gives its position and fires its rules") {
  const auto rows = read_table("moves.tsv");
  REQUIRE(rows.size() == 213);
  for (const auto& row : rows) {
    INFO(row[0], " ", row[1], " pit ", row[2]);
    const Move move = play(preset(row[0]), position(row[1], row[0]), Pit{std::stoi(row[2])});
    std::string fired;
    for (const Rule rule : move.fired) {
      fired += (fired.empty() ? "" : ",") + to_string(rule);
    }
    CHECK(to_string(move.after) == row[3]);
    CHECK((fired.empty() ? "-" : fired) == row[4]);
  }
}

TEST_CASE("every known move of Oware and Togyzqumalaq gives its position") {
  const auto rows = read_table("relatives.tsv");
  REQUIRE(rows.size() == 300);
  for (const auto& row : rows) {
    INFO(row[0], " ", row[1], " pit ", row[2]);
    const Move move = play(preset(row[0]), position(row[1], row[0]), Pit{std::stoi(row[2])});
    CHECK(to_string(move.after) == row[3]);
  }
}

TEST_CASE("move sequences from the start match the known counts to depth 8") {
  int checked = 0;
  for (const auto& row : read_table("perft.tsv")) {
    const int depth = std::stoi(row[1]);
    if (depth <= 8) {
      INFO(row[0], " depth ", depth);
      CHECK(perft(preset(row[0]), position("start", row[0]), depth) == std::stoull(row[2]));
      ++checked;
    }
  }
  CHECK(checked == 47);
}

TEST_CASE("move sequences count as the plain move counts them, under any switches") {
  Random random(88);
  for (int round = 0; round < 300; ++round) {
    const RuleSet rules = random.rules();
    const Position start = random.position(rules, random.coin() ? 2 : 12);
    const int depth = random.between(0, 3);
    INFO(to_string(start), " depth ", depth);
    REQUIRE(perft(rules, start, depth) == count_plainly(rules, start, depth));
  }
}

}  // namespace mangala::test
