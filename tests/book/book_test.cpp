#include <algorithm>

#include "match/advice.hpp"
#include "match/review.hpp"
#include "rules/rule_set.hpp"
#include "search/opponent.hpp"
#include "solver/book.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

std::vector<int> margins_by_pit(std::vector<MoveValue> values) {
  std::sort(values.begin(), values.end(),
            [](const MoveValue& one, const MoveValue& other) { return one.pit < other.pit; });
  std::vector<int> margins;
  for (const MoveValue& value : values) {
    CHECK(value.outlook.exact);
    margins.push_back(value.outlook.margin);
  }
  return margins;
}

}  // namespace

TEST_CASE("the books give the values that are known for the start, whoever starts") {
  for (const Side starter : both_sides) {
    Position start = position("start");
    start.set_to_move(starter);
    CHECK(margins_by_pit(book_moves({}, start)) == std::vector{-8, -8, -8, -2, 0, -2});
    CHECK(choose_move({}, start, Level::Perfect, 1).pit == Pit{5});
  }
  for (const auto& [name, margin] : {std::pair("kalah", 8), {"kalah-empty-capture", 10}}) {
    const std::vector<MoveValue> values = book_moves(preset(name), position("start", name));
    REQUIRE(values.size() == 6);
    CHECK(values.front().pit == Pit{3});
    CHECK((values.front().outlook == exact_outlook(margin)));
    CHECK(can_play_perfectly(preset(name)));
  }
}

TEST_CASE("other rules and other boards are not looked up in a book") {
  for (const RuleSet& rules : {RuleSet{.stones = 3}, RuleSet{.pairing = false}, preset("kale")}) {
    CHECK_FALSE(can_play_perfectly(rules));
    CHECK(book_moves(rules, start_position(rules)).empty());
  }
  for (const char* const board : {"4,4,4,4,4,4/5,3,4,4,4,4 0-0 S", "9,9,9,9,9,9/9,9,9,9,9,9 0-0 S",
                                  "200,0,0,0,0,0/1,0,0,0,0,0 0-0 S"}) {
    CHECK(book_moves({}, position(board)).empty());
  }
  CHECK(book_moves({}, position("4,4,4,4,4,4/4,4,4,4,4,4 3-0 S")).front().outlook.margin == 3);
}

TEST_CASE("hints, review, the best goal and the hard level agree with the book") {
  const Position start = position("start");
  const MoveAdvice advice = advise_move({{}, start}, {1});
  CHECK(advice.pit == Pit{5});
  CHECK((advice.outlook == exact_outlook(0)));
  CHECK(choose_move({}, start, Level::Hard, 7).pit == Pit{5});

  const Proof proof = prove({}, start, {.type = GoalType::Best, .moves = 2, .margin = true}, {1});
  CHECK(proof.correct_moves == std::vector{Pit{5}});
  CHECK(proof.undecided_moves.empty());

  GameRecord game({}, start);
  game.play(Pit{4});
  const std::vector<KeyMoment> moments = key_moments(game, {review_move(game, 0)}, Side::South);
  REQUIRE(moments.size() == 1);
  CHECK(moments.front().proved);
  CHECK(moments.front().better == Pit{5});
}

TEST_CASE("past the opening, no estimate is above the strategy's move, which is the hint") {
  Random random(20);
  int estimates = 0;
  for (int round = 0; round < 20; ++round) {
    const Side follower = random.pick(both_sides);
    for (Position at = position("start"); stones_in_play(at) >= 33;) {
      Pit pit = random.pick(legal_moves(at));
      if (at.to_move() == follower) {
        pit = choose_move({}, at, Level::Perfect, 0).pit;
        const std::vector<MoveValue> values = assess({}, at, {2000});
        CHECK(values.front().pit == pit);
        CHECK(advise_move({{}, at}, {1}).pit == pit);
        CHECK(values.front().outlook.exact);
        CHECK(values.front().outlook.margin >= values.back().outlook.margin);
        estimates += values.back().outlook.exact ? 0 : 1;
      }
      at = play({}, at, pit).after;
    }
  }
  CHECK(estimates > 20);
}

}  // namespace mangala::test
