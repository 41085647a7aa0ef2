#include <set>

#include "explain/goal.hpp"
#include "rules/events.hpp"
#include "rules/position.hpp"
#include "search/goal.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

Message told(std::string_view start, int pit, std::string_view rules = "mangala") {
  return describe_move(play(preset(rules), position(start, rules), Pit{pit}), Side::South);
}

}  // namespace

TEST_CASE("a pairing is explained and added up in both languages") {
  const Message message = told("2,0,5,1,5,2/2,3,4,0,2,6 8-8 S", 5);
  CHECK(english(message) ==
        "Five stones: one stays, the last lands in your opponent's pit 2 and makes four. "
        "Four is even, so you take them. You gain 1 on the way and 4 by pairing: 5 in all.");
  CHECK(message.in(Language::Turkish) ==
        "Beş taştan biri kuyuda kalır, sonuncusu rakibin 2. kuyusuna düşer, orada dört taş olur. "
        "Dört, çift sayıdır. Hepsini alırsın. Toplam 5 taş kazanırsın: yolda 1 ve çiftlemeyle 4 "
        "taş.");
}

TEST_CASE("a rule that does not fire says why") {
  CHECK(contains(english(told("start", 5)), "Five is odd"));
  CHECK(contains(english(told("2,1,0,0,0,1/4,1,1,1,1,1 18-17 S", 1)),
                 "no pairing in a player's own row"));
  CHECK(contains(english(told("1,1,0,0,0,1/4,1,1,1,1,1 18-17 S", 1, "kalah")), "was not empty"));
  CHECK(
      contains(english(told("2,2,0,0,0,1/4,1,1,1,1,1 18-16 S", 1, "kale")), "other player's row"));
  CHECK(contains(english(told("1,0,0,0,2,0/3,0,0,0,0,1 20-21 S", 1)), "facing pit is empty"));
  CHECK(contains(english(told("start", 6, "kale")), "Five is not three"));
}

TEST_CASE("the end of a game names who collects and the result") {
  CHECK(contains(english(told("0,0,0,0,0,3/1,0,0,0,0,0 22-22 S", 6)),
                 "Your opponent's row is empty, so the game ends. Your opponent collects"));
  CHECK(contains(english(told("0,0,0,0,0,1/2,3,0,0,5,1 17-19 S", 6)), "You win 29–19."));
  CHECK(contains(english(told("0,0,0,0,0,1/0,0,0,0,0,1 22-24 S", 6)), "draw, 24–24"));
  CHECK(contains(english(told("1,0,0,0,2,0/3,0,0,0,7,0 17-18 S", 1)), "25 of the 48"));
}

TEST_CASE("a wrong move is told with the reply that defeats it") {
  const Task task{RuleSet(), position("1,3,0,0,0,2/0,0,0,0,4,1 18-19 S"),
                  Goal{.type = GoalType::Defend, .stones = 1}};
  const Judgement judgement = judge_move(task, {Pit{2}}, {});
  REQUIRE(judgement.verdict == Verdict::Wrong);
  std::vector<Pit> line{Pit{2}};
  line.insert(line.end(), judgement.replies.begin(), judgement.replies.end());
  const std::string words =
      english(describe_mistake(task, play_line(task.rules, task.start, line), 0, false, {}));
  CHECK(contains(words, "Your opponent plays pit 5 and takes two stones."));
  CHECK(contains(words, "That gives your opponent 3 in all, and the limit is 1."));
}

TEST_CASE("every outcome, goal and mistake has words in both languages") {
  Random random(11);
  std::set<Outcome> outcomes;
  for (int round = 0; round < 2500; ++round) {
    const RuleSet rules = random.rules(4);
    const Position start = random.position(rules, 5);
    const Goal goal{.type = random.pick(goal_type_names.values()),
                    .moves = random.between(1, 2),
                    .stones = random.between(1, 3),
                    .rule = random.pick(rule_names.values()),
                    .times = random.between(1, 2),
                    .pits = {Pit{1}}};
    if (goal.type == GoalType::Best && !rules.sow_store) {
      continue;
    }
    const Task task{rules, start, goal};
    const Move move = play(rules, start, random.pick(legal_moves(start)));
    outcomes.insert(move.outcome);
    std::vector<Pit> line = judge_move(task, {move.pit}, {}).replies;
    line.insert(line.begin(), move.pit);
    const Message all =
        Message::joined({describe_move(move, Side::South), describe_move(move, Side::North),
                         describe_goal(goal), describe_idea(goal, move),
                         describe_mistake(task, play_line(rules, start, line), 0, false, {}),
                         describe_achievement(task, play_line(rules, start, line))});
    REQUIRE_MESSAGE(is_translated(all), english(all));
  }
  CHECK(outcomes.size() == static_cast<std::size_t>(Outcome::NoPairing) + 1);
}

}  // namespace mangala::test
