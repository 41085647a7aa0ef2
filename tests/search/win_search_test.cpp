#include "search/win_search.hpp"

#include "search/prover.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

// A bound that is one stone too tight shows only at the most that can be forced.
TEST_CASE("the search for long wins forces just as many stones as the general prover") {
  Random random(86);
  int forced = 0;
  int cases = 0;
  while (cases < 30'000) {
    const RuleSet rules = random.rules_served_by(WinSearch::serves, max_pits);
    const Position start = random.position(rules, random.pick(std::array{1, 2, 4, 12, 20}));
    const GoalTracker tracker(rules, start, {.moves = 4});
    Meter meter({});
    Prover prover(tracker, meter, Prover::LongWins::General);
    const std::unique_ptr<WinSearch> search = WinSearch::make(tracker, meter);
    for (int round = 0; round < 6; ++round) {
      GoalState state = tracker.start();
      state.standing = Standing::Open;
      state.need = max_stones + 1;
      state.moves_left = random.between(1, rules.pits > 6 ? 3 : 4);
      if (random.coin()) {
        state = tracker.after(state, random.pick(legal_moves(rules, start)));
      }
      if (state.standing != Standing::Open) {
        continue;
      }
      INFO(to_string(start), " under", rules_key(rules, " "), " in ", state.moves_left);
      for (state.need = 1; search->reaches(state);) {
        ++state.need;
      }
      REQUIRE_FALSE(prover.reaches(state));
      if (--state.need > 0) {
        REQUIRE(prover.reaches(state));
        ++forced;
      }
      ++cases;
    }
  }
  CHECK(forced > cases / 2);
}

}  // namespace mangala::test
