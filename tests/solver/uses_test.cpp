#include <future>

#include "explain/goal.hpp"
#include "match/advice.hpp"
#include "match/commentary.hpp"
#include "pack/check.hpp"
#include "pack/file.hpp"
#include "rules/events.hpp"
#include "search/judge.hpp"
#include "search/opponent.hpp"
#include "tests/solver/brute_force.hpp"

namespace mangala::test {
namespace {

constexpr std::string_view twenty_four_stones = "3,0,4,1,2,2/1,5,0,2,3,1 14-10 S";

bool keeps_best(int margin, int best, const Goal& goal) {
  return goal.margin || best < 0 ? margin == best
                                 : result_of_margin(margin) == result_of_margin(best);
}

void check_first_move(const Task& task, Pit pit, bool is_right, Minimax& minimax) {
  const Judgement judgement = judge_move(task, {pit}, {});
  REQUIRE((judgement.verdict != Verdict::Wrong) == is_right);
  REQUIRE(judgement.verdict != Verdict::Unknown);
  std::vector<Pit> line = judgement.replies;
  line.insert(line.begin(), pit);
  const std::vector<Move> moves = play_line(task.rules, task.start, line);
  CHECK(minimax.margin(moves.back().after, task.learner()) ==
        minimax.margin_after(task.start, pit));
  if (!is_right) {
    CHECK(moves.back().after.to_move() != opponent(task.learner()));
    CHECK(is_translated(describe_mistake(task, moves, 0, false, {})));
  }
}

}  // namespace

TEST_CASE("the goal best accepts just the moves that brute force says keep the result") {
  Random random(85);
  int wrong_moves = 0;
  for (int round = 0; round < 250; ++round) {
    const SmallGame game = small_game(random);
    INFO("round ", round, ": ", to_string(game.position));
    const Goal goal{.type = GoalType::Best, .moves = random.between(1, 3), .margin = random.coin()};
    const Proof proof = prove(game.rules, game.position, goal);
    REQUIRE(proof.reachable == Answer::Yes);
    if (proof.shortest == 0) {
      continue;
    }
    Minimax minimax(game.rules);
    const Task task{game.rules, game.position, proof.goal};
    const int best = minimax.margin(game.position, task.learner());
    std::vector<Pit> expected;
    for (const Pit pit : legal_moves(game.rules, game.position)) {
      const bool is_right = keeps_best(minimax.margin_after(game.position, pit), best, goal);
      check_first_move(task, pit, is_right, minimax);
      if (is_right) {
        expected.push_back(pit);
      }
      wrong_moves += is_right ? 0 : 1;
    }
    CHECK(proof.correct_moves == expected);
    CHECK(proof.main_line.front() == expected.front());
    const std::vector<Move> line = play_line(game.rules, game.position, proof.main_line);
    CHECK(keeps_best(minimax.margin(line.back().after, task.learner()), best, goal));
    CHECK(is_translated(Message::joined({describe_goal(goal), describe_achievement(task, line)})));
  }
  CHECK(wrong_moves > 50);
}

TEST_CASE("a pack's goal best is checked") {
  const auto problems_of = [](const std::string& keys) {
    std::string all;
    for (const Problem& problem :
         check(load_pack(pack_with_steps(
                   R"({"id": "s", "type": "task", "text": "?", "goal": {"type": "best"}, )" + keys +
                   "}")),
               {})) {
      all += english(problem.message);
    }
    return all;
  };
  CHECK(problems_of(R"("position": ")" + std::string(twenty_four_stones) + "\"").empty());
  CHECK(contains(problems_of(R"("position": "start", "rules": "kale")"), "round for ever"));
  CHECK(contains(problems_of(R"("position": "1,0,0,0,0,2/1,1,0,0,0,0 30-13 S")"),
                 "No move can change"));
}

TEST_CASE("hints, assessments and the hard level are exact in the middle game, and say so") {
  const Position board = position(twenty_four_stones);
  const std::vector<MoveValue> values = assess({}, board, {advice_nodes});
  for (const MoveValue& value : values) {
    CHECK(value.outlook.exact);
  }
  const auto margin_of = [&](Pit pit) {
    return std::find_if(values.begin(), values.end(),
                        [&](const MoveValue& value) { return value.pit == pit; })
        ->outlook.margin;
  };
  const int best = values.front().outlook.margin;
  REQUIRE(best > values.back().outlook.margin);

  const MoveAdvice advice = advise_move({{}, board});
  CHECK(margin_of(advice.pit) == best);
  CHECK(contains(english(advice.reason), "Proved"));
  CHECK(contains(english(advice.reason), std::to_string(std::abs(best)) + " stones"));

  const ComputerMove move = choose_move({}, board, Level::Hard, 1);
  CHECK(move.is_exact);
  CHECK(margin_of(move.pit) == best);
  CHECK(!choose_move({}, board, Level::Medium, 1).is_exact);
  CHECK(!choose_move({}, position("start"), Level::Hard, 1).is_exact);

  Commentary commentary(Side::North, false);
  const auto words_after_choosing = [&] {
    commentary.clear();
    commentary.computer_chose(move);
    StepView view;
    commentary.describe(view, GameRecord({}, board));
    return english(view.feedback);
  };
  CHECK(contains(words_after_choosing(), "to the end of the game"));
  CHECK(words_after_choosing().empty());
}

TEST_CASE("threads that assess under different rules at once get their own answers") {
  const auto best_of = [](const char* name, int stones) {
    RuleSet rules = preset(name);
    rules.pits = 4;
    rules.stones = stones;
    return assess(rules, start_position(rules), {}).front().outlook;
  };
  auto kalah = std::async(std::launch::async, best_of, "kalah-empty-capture", 3);
  CHECK((best_of("mangala", 4) == exact_outlook(4)));
  CHECK((kalah.get() == exact_outlook(8)));
}

}  // namespace mangala::test
