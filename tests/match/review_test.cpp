#include "match/review.hpp"

#include <map>

#include "lesson/steps/task.hpp"
#include "lesson/try_again.hpp"
#include "match/advice.hpp"
#include "match/game_text.hpp"
#include "pack/plan.hpp"
#include "tests/match/random_game.hpp"

namespace mangala::test {
namespace {

constexpr Budget quick{3000};

std::vector<MoveReview> review_all(const GameRecord& game) {
  std::vector<MoveReview> reviews;
  for (std::size_t index = 0; index < game.moves().size(); ++index) {
    reviews.push_back(review_move(game, index, quick));
  }
  return reviews;
}

/// Checks the task as a lesson would meet it, and returns the type of its goal.
GoalType check_try_again(const GameRecord& game, const MoveReview& review) {
  const Step step = try_again_step(game, review).value_or(Step());
  const StepPlan plan = plan_step(step, std::nullopt, {}, {});
  REQUIRE(step.is<TaskStep>());
  REQUIRE(plan.playable);
  CHECK_FALSE(has_errors(plan.problems));
  CHECK(plan.rules == game.rules());
  CHECK(plan.start == game.moves()[review.index].before);
  const Task task = task_of(step.body.get<TaskStep>(), plan);
  CHECK(judge_move(task, {review.played.pit}, {}).verdict == Verdict::Wrong);
  return task.goal.type;
}

}  // namespace

TEST_CASE("a hint gives its reason, and says whether it is proved") {
  const MoveAdvice win = advise_move({{}, position("1,0,0,0,0,3/5,1,1,1,1,1 19-15 S")}, quick);
  CHECK(win.pit == Pit{6});
  CHECK(win.outlook.result == GameResult::Win);
  CHECK(contains(english(win.reason), "It takes six by pairing."));
  CHECK(contains(english(win.reason), "Proved"));

  const MoveAdvice opening = advise_move({{}, position("4,4,4,4,4,4/5,3,4,4,4,4 0-0 S")}, quick);
  CHECK_FALSE(opening.outlook.proved());
  CHECK(contains(english(opening.reason), "Estimated"));
}

TEST_CASE("a move's merit is what it takes, earns or guards") {
  const auto merit = [](std::string_view board, int pit) {
    return english(describe_merit({}, play({}, position(board), Pit{pit})));
  };
  CHECK(merit("4,4,4,4,4,3/5,4,4,4,4,4 0-0 S", 6) == "It takes six by pairing.");
  CHECK(merit("start", 4) == "It earns a repeat turn.");
  CHECK(merit("1,2,2,2,0,0/0,0,0,0,0,3 0-0 S", 1) == "It stops a capture in pit 1.");
  CHECK(contains(merit("1,2,2,2,0,0/0,0,0,0,0,3 0-0 S", 3), "takes nothing"));
}

TEST_CASE("a review praises a capture, and turns a missed one into a task") {
  const std::string start = "mangala [2,2,2,2,2,3/11,2,2,2,2,2 7-7 S]: ";
  const GameRecord found = parse_game(start + "6");
  const std::vector<KeyMoment> praise = key_moments(found, review_all(found), Side::South);
  REQUIRE(praise.size() == 1);
  CHECK(contains(english(praise[0].words), "Here pit 6 took twelve by pairing."));
  CHECK_FALSE(try_again_step(found, review_move(found, 0, quick)).has_value());

  const GameRecord missed = parse_game(start + "1");
  const std::vector<MoveReview> reviews = review_all(missed);
  const std::vector<KeyMoment> blame = key_moments(missed, reviews, Side::South);
  REQUIRE(blame.size() == 1);
  CHECK(blame[0].kind == MomentKind::Mistake);
  CHECK(contains(english(blame[0].words), "Pit 6 was better. It takes twelve by pairing."));
  CHECK(check_try_again(missed, reviews[0]) == GoalType::Capture);

  const std::atomic<bool> cancelled = true;
  CHECK_FALSE(try_again_step(missed, reviews[0], {.cancel = &cancelled}).has_value());
}

TEST_CASE("any game's review ends on its result, and each mistake makes a sound task") {
  Random random(7);
  std::map<GoalType, int> goals;
  for (int round = 0; round < 40; ++round) {
    const RuleSet rules =
        round % 2 == 0 ? preset(random.pick(preset_names.values())) : random.rules(6);
    const GameRecord game = random_game(random, rules, start_position(rules), 120);
    CAPTURE(game_text(game));
    const std::vector<MoveReview> reviews = review_all(game);
    if (const Position& end = game.position(); !end.to_move()) {
      CHECK(reviews.back().for_south.exact);
      CHECK(reviews.back().for_south.margin == end.store(Side::South) - end.store(Side::North));
    }
    const std::vector<KeyMoment> moments = key_moments(game, reviews, Side::South);
    CHECK(moments.size() <= 5);
    for (const KeyMoment& moment : moments) {
      CHECK(is_translated(moment.words));
      CHECK(contains(english(moment.words), moment.proved ? "Proved" : "Estimated"));
      CHECK(is_translated(advise_move({rules, game.moves()[moment.index].before}, quick).reason));
      if (moment.kind == MomentKind::Mistake) {
        ++goals[check_try_again(game, reviews[moment.index])];
      }
    }
  }
  for (const GoalType type : {GoalType::Win, GoalType::Capture, GoalType::Gain, GoalType::Defend}) {
    CHECK(goals[type] > 0);
  }
}

}  // namespace mangala::test
