#include "explain/words.hpp"
#include "lesson/steps/task.hpp"
#include "pack/check.hpp"
#include "pack/file.hpp"
#include "pack/plan.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

/// The places of the steps that are warned of, each with the step whose answer it shows.
std::string giveaways_in(const std::string& steps, std::string_view mode = "test") {
  const std::string keys = R"("mode": ")" + std::string(mode) + R"(",)";
  std::string found;
  for (const Problem& problem : check_file(pack_with_steps(steps, keys), {})) {
    if (problem.giveaway) {
      CHECK(problem.severity == Severity::Warning);
      CHECK(is_translated(problem.message));
      found += problem.path.substr(step_path(0, 0).size() - 1) + " shows " +
               std::to_string(problem.giveaway->step) + ";";
    }
  }
  return found;
}

}  // namespace

TEST_CASE("the advice on capturing the most names the fewest moves that capture anything") {
  const Problems problems = check_file(
      pack_with_steps(
          R"({"id": "s", "type": "task", "goal": {"type": "capture", "stones": "max"}})"),
      {});
  REQUIRE(problems.size() == 1);
  CHECK(english(problems[0].message).ends_with("It takes 2 moves."));
  CHECK(problems[0].better_goal == Goal{.type = GoalType::Capture, .moves = 2});
}

TEST_CASE("the advice on the most stones names every pit that the mended task accepts") {
  Random random(13);
  int with_slower_pits = 0;
  for (int round = 0; round < 200; ++round) {
    const Position start = random.position({}, 4);
    const Goal greedy{.type = GoalType::Capture, .moves = 2, .stones = 99};
    const Step step{.id = "s", .position = to_string(start), .body = TaskStep{GoalSpec{greedy}}};
    const Problem problem = plan_step(step, RulesSpec(), {}, {}).problems.at(0);
    if (problem.better_goal) {
      const Proof proof = prove({}, start, *problem.better_goal);
      CHECK(english(problem.message).ends_with(english(pit_list(proof.correct_moves)) + "."));
      with_slower_pits += proof.correct_moves == proof.fastest_moves ? 0 : 1;
    }
  }
  CHECK(with_slower_pits > 0);
}

TEST_CASE("a step of a test is warned of where its board shows an earlier answer") {
  const std::string predict = R"({"id": "a", "type": "predict", "move": 4, "ask": "landing"},)";
  const std::string look = R"({"id": "b", "type": "explain"})";
  const std::string look_again = R"(, {"id": "c", "type": "explain"})";
  CHECK(giveaways_in(predict + look + look_again) == "1 shows 0;");
  CHECK(giveaways_in(R"({"id": "a", "type": "sow", "move": 4},)" + look) == "1 shows 0;");
  const std::string repeat_turn =
      R"({"id": "a", "type": "task", "goal": {"type": "rule", "rule": "repeat-turn"}},)";
  CHECK(giveaways_in(repeat_turn + look) == "1 shows 0;");

  const std::string after = to_string(play({}, position("start"), Pit{4}).after);
  const std::string elsewhere = R"({"id": "b", "type": "explain", "position": "start"})";
  CHECK(giveaways_in(predict + elsewhere + R"(, {"id": "c", "type": "explain", "position": ")" +
                     after + "\"}") == "2/position shows 0;");
  CHECK(giveaways_in(predict + elsewhere + R"(, {"id": "c", "type": "demo", "moves": [4, 1]})") ==
        "2 shows 0;");

  CHECK(giveaways_in(predict + look, "practice").empty());
  CHECK(giveaways_in(predict + elsewhere + look_again).empty());
  for (const std::string harmless :
       {R"("type": "demo", "moves": [4])", R"("type": "select", "find": "repeat-turn")",
        R"("type": "quiz", "choices": [{"text": "a", "correct": true}, {"text": "b"}])",
        R"("type": "task", "goal": {"type": "defend", "stones": 20, "moves": 1},
           "position": "2,2,2,0,0,0/1,1,1,1,1,1 18-18 S")"}) {
    std::string steps = R"({"id": "a", )" + harmless;
    CHECK_MESSAGE(giveaways_in(steps.append("},").append(look)).empty(), harmless);
  }
}

}  // namespace mangala::test
