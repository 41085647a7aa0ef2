#include "search/opponent.hpp"

#include <algorithm>
#include <set>

#include "rules/position.hpp"
#include "search/assess.hpp"
#include "tests/support/helpers.hpp"
#include "tests/support/series.hpp"

namespace mangala::test {
namespace {

/// The final margin for the side that plays `pit`, from every line to its end.
int brute_force(const RuleSet& rules, const Position& before, Pit pit) {
  const Move move = play(rules, before, pit);
  if (!move.after.to_move()) {
    return move.after.store(move.mover) - move.after.store(opponent(move.mover));
  }
  int best = -max_stones;
  for (const Pit next : legal_moves(rules, move.after)) {
    best = std::max(best, brute_force(rules, move.after, next));
  }
  return move.after.to_move() == move.mover ? best : -best;
}

/// Sowing the stores keeps the tree finite.
RuleSet small_rules(Random& random) {
  RuleSet rules = random.any_rules(3);
  rules.sow_store = true;
  return rules;
}

}  // namespace

TEST_CASE("the computer's move is legal and depends on its arguments alone") {
  constexpr std::array quick_levels{Level::Beginner, Level::Easy, Level::Medium, Level::Adaptive};
  Random random(1);
  for (unsigned round = 0; round < 300; ++round) {
    const RuleSet rules = random.any_rules();
    const Position board = random.position(rules, 12);
    const Level level =
        round % 60 == 0 ? Level::Hard : quick_levels.at(round % quick_levels.size());
    const Pit pit = choose_move(rules, board, level, round).pit;
    CHECK(is_legal(rules, board, pit));
    CHECK(choose_move(rules, board, level, round).pit == pit);
  }
}

TEST_CASE("different seeds give different openings") {
  std::set<Pit> openings;
  for (unsigned seed = 0; seed < 40; ++seed) {
    openings.insert(choose_move({}, position("start"), Level::Easy, seed).pit);
  }
  CHECK(openings.size() > 2);
}

TEST_CASE("a child who grabs the most stones mostly beats the first level") {
  const Series series =
      play_series({}, {"greedy", greedy_move}, computer(Level::Beginner), 100, Until::Decided);
  CHECK(series.score > 66);
  CHECK(series.score < 86);
  CHECK(series.different_games.size() > 80);
}

TEST_CASE("the first level puts a stone in its store whenever it can") {
  Random random(5);
  for (unsigned round = 0; round < 200; ++round) {
    const Position board = random.position({}, 30);
    const auto gains = [&](Pit pit) {
      return gained_by(play({}, board, pit)) > 0;
    };
    const std::vector<Pit> pits = legal_moves(board);
    const Side mover = board.to_move().value();
    if (board.store(mover) >= board.store(opponent(mover)) && !decided_winner(board)) {
      CHECK(gains(choose_move({}, board, Level::Beginner, round).pit) ==
            std::any_of(pits.begin(), pits.end(), gains));
    }
  }
}

TEST_CASE("the adaptive level keeps close to a weak player and to a good one") {
  for (const Contestant& other : {Contestant{"random", random_move}, computer(Level::Medium)}) {
    const auto gap = [&](Level level) {
      return play_series({}, computer(level), other, 16, Until::Over).gap;
    };
    CHECK(gap(Level::Adaptive) < 0.75 * gap(Level::Easy));
  }
}

TEST_CASE("every level takes a win in one, unless the perfect one can win by more") {
  Random random(2);
  for (unsigned found = 0; found < 100;) {
    const RuleSet rules = random.any_rules();
    const Position board = random.position(rules, 5);
    const auto wins = [&](Pit pit) {
      return decided_winner(play(rules, board, pit).after) == board.to_move();
    };
    const std::vector<Pit> pits = legal_moves(rules, board);
    if (decided_winner(board) || std::none_of(pits.begin(), pits.end(), wins)) {
      continue;
    }
    ++found;
    for (const Level level : level_names.values()) {
      CHECK((level == Level::Perfect || wins(choose_move(rules, board, level, found).pit)));
    }
  }
}

TEST_CASE("a cancelled search still answers, and a finished game is refused") {
  const std::atomic<bool> cancelled = true;
  const Position start = position("4,4,4,4,4,4/5,3,4,4,4,4 0-0 S");
  CHECK(is_legal({}, start, choose_move({}, start, Level::Hard, 1, &cancelled).pit));
  CHECK(is_legal({}, start, choose_move({}, start, Level::Perfect, 1, &cancelled).pit));
  const std::vector<MoveValue> values = assess({}, start, {.cancel = &cancelled});
  REQUIRE(values.size() == 6);
  CHECK_FALSE(values.front().outlook.proved());

  const Position finished = position("0,0,0,0,0,0/0,0,0,0,0,0 29-19 -");
  CHECK(contains(error_of([&] { choose_move({}, finished, Level::Easy, 1); }), "is over"));
  CHECK(contains(error_of([&] { assess({}, finished, {}); }), "is over"));
}

TEST_CASE("whatever is called proved agrees with brute force, on any budget") {
  Random random(3);
  int proved_but_not_exact = 0;
  int estimated = 0;
  for (int round = 0; round < 600; ++round) {
    const RuleSet rules = small_rules(random);
    const Position board = random.position(rules, 3);
    if (stones_in_play(board) > 7) {
      continue;
    }
    CAPTURE(to_string(board));
    for (const std::uint64_t nodes : {0U, 10U, 60U, 20'000U}) {
      for (const MoveValue& value : assess(rules, board, {nodes})) {
        const Outlook& outlook = value.outlook;
        const int truth = brute_force(rules, board, value.pit);
        CHECK((outlook.exact || nodes < 20'000));
        CHECK((!outlook.exact || outlook.margin == truth));
        CHECK((!outlook.proved() || outlook.result == result_of_margin(truth)));
        proved_but_not_exact += outlook.proved() && !outlook.exact ? 1 : 0;
        estimated += outlook.proved() ? 0 : 1;
      }
    }
  }
  CHECK(proved_but_not_exact > 20);
  CHECK(estimated > 20);
}

TEST_CASE("the hardest level gets the best result that a small board allows") {
  Random random(4);
  for (unsigned round = 0; round < 100; ++round) {
    const RuleSet rules = small_rules(random);
    const Position board = random.position(rules, 2);
    const Pit pit = choose_move(rules, board, Level::Hard, round).pit;
    CHECK(result_of_margin(brute_force(rules, board, pit)) ==
          assess(rules, board, {20'000}).front().outlook.result);
  }
}

}  // namespace mangala::test
