#include "search/prove.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

TEST_CASE("every known win has its length and its first moves") {
  const auto rows = read_table("wins.tsv");
  REQUIRE(rows.size() == 72);
  for (const auto& row : rows) {
    INFO(row[0], " ", row[1]);
    const Goal goal{.type = GoalType::Win, .moves = std::stoi(row[2])};
    const Proof proof = prove_fastest(preset(row[0]), position(row[1], row[0]), goal, {});
    if (row[3] == "-") {
      CHECK(proof.reachable == Answer::No);
      continue;
    }
    CHECK(proof.reachable == Answer::Yes);
    CHECK(proof.shortest == std::stoi(row[3]));
    CHECK(to_string(proof.fastest_moves) == to_string(parse_moves(row[4])));
  }
}

}  // namespace mangala::test
