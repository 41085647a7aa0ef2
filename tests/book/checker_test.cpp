#include "tests/book/checker/checker.hpp"

#include "rules/position.hpp"
#include "rules/rule_set.hpp"
#include "search/assess.hpp"
#include "solver/book.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

checker::PlainSearch quick_search(const RuleSet& rules) {
  return {rules, 11, 20, checker::solvers_advice(rules, 500'000)};
}

/// Every reply at first, and then a third of them.
checker::Findings check_sample(const checker::Claims& claims, Side side,
                               checker::PlainSearch& search) {
  Random random(1);
  return check_strategy(claims, side, search,
                        [&](int stones) { return stones >= 46 || random.between(1, 3) == 1; });
}

}  // namespace

TEST_CASE("the checker finds no fault in the openings, or in a sample of the strategies") {
  for (const ShippedBook& book : shipped_books()) {
    CAPTURE(book.preset);
    const checker::Claims claims = checker::shipped_claims(preset(book.preset));
    const checker::Findings opening = checker::check_opening(claims, book_opening_moves);
    CHECK(opening.positions > 1000);
    CHECK(opening.faults.empty());
    checker::PlainSearch search = quick_search(claims.rules);
    for (const Side side : both_sides) {
      const checker::Findings strategy = check_sample(claims, side, search);
      CHECK(strategy.settled > 10);
      CHECK(strategy.faults.empty());
    }
  }
}

TEST_CASE("the checker finds a wrong value and a wrong move") {
  const checker::Claims sound = checker::shipped_claims({});
  const Position altered = play({}, position("start"), Pit{1}).after;
  checker::Claims claims = sound;
  claims.store = [&](const Position& at) {
    return at == altered ? std::optional(27) : sound.store(at);
  };
  CHECK(checker::check_opening(claims, 2).faults.size() == 1);

  claims = sound;
  claims.move = [&](const Position& at) {
    return at == position("start") ? Pit{4} : sound.move(at);
  };
  checker::PlainSearch search = quick_search({});
  const checker::Findings findings =
      check_strategy(claims, Side::South, search, [](int stones) { return stones >= 47; });
  CHECK_FALSE(findings.faults.empty());
}

TEST_CASE("the checker's search holds a strategy to its promise, and agrees with the solver") {
  Random random(2);
  for (const char* const name : {"mangala", "kalah", "kalah-empty-capture"}) {
    const RuleSet rules = preset(name);
    checker::PlainSearch search(rules, 4, 12, [](const auto&) { return 0; });
    for (int found = 0; found < 30;) {
      const Position at = random.position(rules, 3);
      if (stones_in_play(at) > 11) {
        continue;
      }
      ++found;
      const Side mover = at.to_move().value_or(Side::South);
      const int store = (assess(rules, at, {}).front().outlook.margin + at.total_stones()) / 2;
      CHECK(search.can_reach(at, mover, store));
      CHECK_FALSE(search.can_reach(at, mover, store + 1));
      CHECK_FALSE(search.can_reach(at, opponent(mover), at.total_stones() - store + 1));
    }
  }

  const RuleSet small{.stones = 1};
  checker::PlainSearch search(small, 4, 12, [](const auto&) { return 0; });
  const auto faults_if_promised_a_win = [&](Side side) {
    const int store = side == Side::South ? 7 : 5;
    const checker::Claims bare{small, [store](const Position&) { return store; }, {}, 13};
    return check_strategy(bare, side, search, {}).faults.size();
  };
  CHECK(faults_if_promised_a_win(Side::South) + faults_if_promised_a_win(Side::North) > 0);
}

}  // namespace mangala::test
