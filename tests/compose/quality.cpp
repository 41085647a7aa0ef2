#include "tests/compose/quality.hpp"

#include <algorithm>

#include "compose/puzzle.hpp"
#include "lesson/question.hpp"
#include "lesson/steps/task.hpp"
#include "rules/events.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

Pit greediest_move(const RuleSet& rules, const Position& position) {
  Pit best;
  int most = 0;
  for (const Pit pit : legal_moves(rules, position)) {
    const Move move = play(rules, position, pit);
    if (tally(move, move.mover).gain() >= most) {
      most = tally(move, move.mover).gain();
      best = pit;
    }
  }
  return best;
}

void check_puzzle(const Step& step, const StepPlan& plan) {
  const auto& task = step.body.get<TaskStep>();
  const Proof& proof = *plan.proof;
  CHECK(plan.problems.empty());
  CHECK(step.id == question_id(step, plan));
  CHECK(proof.shortest == proof.goal.moves.value_or(proof.shortest));
  CHECK(legal_moves(plan.rules, *plan.start).size() >= (task.difficulty == 1 ? 2U : 3U));
  CHECK_FALSE(decided_winner(*plan.start).has_value());

  std::vector<std::string> themes;
  for (const PuzzleTheme theme : find_themes(plan.rules, proof.goal.type, plan.moves)) {
    themes.push_back(puzzle_theme_names.of(theme));
  }
  CHECK(task.themes == themes);
}

}  // namespace

void check_puzzle_set(const Pack& pack, const Lesson& lesson, std::set<std::string>& patterns) {
  std::size_t by_greed = 0;
  std::size_t by_highest_pit = 0;
  bool all_easiest = true;
  bool all_one_move = true;
  for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
    const Step& step = *lesson.steps[index];
    INFO(pack.id << "/" << lesson.id << "/" << step.id);
    const StepPlan plan = plan_step(pack, lesson, index, {});
    REQUIRE(plan.playable);
    REQUIRE(plan.proof->correct_moves.size() == 1);
    check_puzzle(step, plan);
    CHECK(patterns.insert(pit_pattern(*plan.start)).second);

    const Pit key = plan.proof->correct_moves.front();
    by_greed += greediest_move(plan.rules, *plan.start) == key ? 1U : 0U;
    by_highest_pit += legal_moves(plan.rules, *plan.start).back() == key ? 1U : 0U;
    all_easiest = all_easiest && step.body.get<TaskStep>().difficulty == 1;
    all_one_move = all_one_move && plan.proof->goal.moves == 1;
  }
  if (!all_easiest && !all_one_move) {
    INFO(pack.id << "/" << lesson.id);
    CHECK(3 * by_greed < lesson.steps.size());
    CHECK(3 * by_highest_pit < lesson.steps.size());
  }
}

}  // namespace mangala::test
