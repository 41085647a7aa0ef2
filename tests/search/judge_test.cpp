#include "search/judge.hpp"

#include "rules/events.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

const RuleSet mangala_rules;

Goal win_in(int moves) {
  return {.type = GoalType::Win, .moves = moves};
}

}  // namespace

TEST_CASE("main lines are part of the format, and never change") {
  const auto rows = read_table("main-lines.tsv");
  REQUIRE(rows.size() >= 20);
  for (const auto& row : rows) {
    INFO(row[0], " ", row[1]);
    const Proof proof = prove(preset(row[0]), position(row[1], row[0]), win_in(std::stoi(row[2])));
    CHECK(to_string(proof.main_line) == row[3]);
  }
}

TEST_CASE("a search that runs out of budget or is cancelled is undecided, never wrong") {
  const Task deep{mangala_rules, position("start"), win_in(30)};
  CHECK(prove(deep.rules, deep.start, deep.goal, {1000}).reachable == Answer::Undecided);
  CHECK(judge_move(deep, {Pit{1}}, {1000}).verdict == Verdict::Unknown);

  const std::atomic<bool> cancelled = true;
  const Proof proof = prove(deep.rules, deep.start, deep.goal, {.cancel = &cancelled});
  CHECK(proof.reachable == Answer::Undecided);
  CHECK(proof.nodes == 0);
}

TEST_CASE("no budget turns a correct move into a wrong one") {
  const Task task{mangala_rules, position("1,0,2,0,3,4/0,9,2,1,0,4 11-11 S"), win_in(3)};
  Verdict verdict = Verdict::Unknown;
  for (std::uint64_t nodes = 0; verdict == Verdict::Unknown; ++nodes) {
    verdict = judge_move(task, {Pit{6}}, {nodes}).verdict;
    CHECK(prove(task.rules, task.start, task.goal, {nodes}).reachable != Answer::No);
  }
  CHECK(verdict == Verdict::OnTrack);
}

TEST_CASE("a verdict is kept when the budget runs out in the search for a reply") {
  const Position start = position("1,0,2,0,3,4/0,9,2,1,0,4 11-11 S");
  int cut_short = 0;
  for (const Goal& goal : {win_in(4), Goal{.type = GoalType::Gain, .moves = 3, .stones = 6}}) {
    const Task task{mangala_rules, start, goal};
    for (const Pit pit : legal_moves(mangala_rules, start)) {
      const Judgement full = judge_move(task, {pit}, {});
      for (std::uint64_t nodes = 1; nodes < 2000; nodes += 1 + nodes / 4) {
        const Judgement hurried = judge_move(task, {pit}, {nodes});
        const bool is_known = judge_line(task, {pit}, {nodes}).verdict != Verdict::Unknown;
        REQUIRE(hurried.verdict == (is_known ? full.verdict : Verdict::Unknown));
        std::vector<Pit> line{pit};
        line.insert(line.end(), hurried.replies.begin(), hurried.replies.end());
        const Position after = play_line(mangala_rules, start, line).back().after;
        CHECK((hurried.verdict != Verdict::OnTrack || after.to_move() == Side::South));
        cut_short += is_known && hurried.replies != full.replies ? 1 : 0;
      }
    }
  }
  CHECK(cut_short > 0);
}

TEST_CASE("a scripted reply is played, but changes no verdict") {
  Task task{mangala_rules, position("1,0,0,0,1,0/0,2,0,0,2,1 19-22 S"), win_in(3)};
  const Judgement unscripted = judge_move(task, {Pit{1}}, {});
  for (const Pit reply : legal_moves(play(task.rules, task.start, Pit{1}).after)) {
    task.replies = {{{Pit{1}}, reply}, {{Pit{5}}, reply}};
    const Judgement scripted = judge_move(task, {Pit{1}}, {});
    CHECK(scripted.replies.front() == reply);
    CHECK(scripted.verdict != Verdict::Wrong);
    CHECK(judge_move(task, {Pit{5}}, {}).verdict == Verdict::Wrong);
  }
  CHECK(unscripted.verdict == Verdict::OnTrack);
}

TEST_CASE("a win that arrives during the opponent's turn counts") {
  RuleSet owner;
  owner.leftovers = Leftovers::Owner;
  const Task task{owner, position("3,0,0,0,0,0/0,0,0,0,0,1 22-22 S"), win_in(1)};
  const Judgement judgement = judge_move(task, {Pit{1}}, {});
  CHECK(judgement.verdict == Verdict::Solved);
  CHECK(to_string(judgement.replies) == "6");
}

}  // namespace mangala::test
