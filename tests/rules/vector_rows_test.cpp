#include "rules/vector_rows.hpp"

#include "rules/perft.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

#if defined(__x86_64__)
TEST_CASE("the vector move is the portable move, under any switches without castles" *
          doctest::skip(!VectorRules::is_available())) {
  Random random(87);
  for (int round = 0; round < 2000; ++round) {
    const RuleSet rules = random.rules_served_by(RowRules::serves, most_row_pits);
    const Position start = random.position(rules, random.coin() ? 3 : 100 / rules.pits);
    const PitRows before = rows_of(PackedBoard(start));
    const RowRules portable(rules, before.stones());
    const VectorRules vector(rules, before.stones());
    for (PitRow pits = occupied_pits(before.own); pits != 0; pits &= pits - 1) {
      const unsigned pit = lowest_pit(pits);
      INFO(to_string(start), " pit ", pit + 1);
      const RowSowing& sowing = portable.sowing(before.own, pits);
      const VectorRows next =
          vector.play(VectorRows(before), pit, (before.own >> (8 * pit)) & 0xFFU);
      REQUIRE(
          (PitRows{next.own(), next.other()} == sowing.for_next_mover(sowing.applied_to(before))));
    }
  }
}
#endif

TEST_CASE("move sequences count the same with and without vector instructions") {
  Random random(88);
  for (int round = 0; round < 300; ++round) {
    const RuleSet rules = random.rules(most_row_pits);
    const Position start = random.position(rules, random.coin() ? 2 : 12);
    const int depth = random.between(0, 4);
    INFO(to_string(start), " depth ", depth);
    REQUIRE(perft(rules, start, depth) == portable_perft(rules, start, depth));
  }
}

}  // namespace mangala::test
