#include "search/win_search.hpp"

#include "search/prover.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {

TEST_CASE("the search for long wins agrees with the general prover, whoever is to move") {
  Random random(86);
  int wins = 0;
  int cases = 0;
  while (cases < 100'000) {
    const RuleSet rules = random.rules_served_by(RowRules::serves, most_row_pits);
    const Position start = random.position(rules, random.pick(std::array{1, 2, 4, 12}));
    // With so few moves, the prover does not hand the work over.
    const GoalTracker tracker(rules, start, {.moves = 4});
    Meter meter({});
    WinSearch search(tracker, meter);
    for (int round = 0; round < 12; ++round, ++cases) {
      GoalState state = tracker.start();
      state.standing = Standing::Open;
      state.need = random.between(1, state.board.stones_in_play());
      state.moves_left = random.between(1, 4);
      if (random.coin()) {
        state = tracker.after(state, random.pick(legal_moves(start)));
      }
      if (state.standing == Standing::Open) {
        INFO(to_string(start), " needing ", state.need, " in ", state.moves_left);
        const bool expected = Prover(tracker, meter).reaches(state);
        REQUIRE(search.reaches(state) == expected);
        wins += expected ? 1 : 0;
      }
    }
  }
  CHECK(wins > cases / 20);
}

}  // namespace mangala::test
