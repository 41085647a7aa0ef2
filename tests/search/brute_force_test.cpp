#include <algorithm>

#include "rules/events.hpp"
#include "rules/position.hpp"
#include "search/goal.hpp"
#include "search/judge.hpp"
#include "tests/support/helpers.hpp"

namespace mangala::test {
namespace {

/// The goals as the format defines them, on the plain move, with no pruning and no table.
class BruteForce {
 public:
  BruteForce(const RuleSet& rules, const Position& start, Goal goal)
      : rules_(rules), start_(start), goal_(std::move(goal)), learner_(*start.to_move()) {}

  /// Whether the goal can be forced after `line` with at most `limit` own moves in all.
  bool reaches(std::vector<Move> line, int limit) const {
    if (const std::optional<bool> settled = outcome(line)) {
      return *settled;
    }
    const Position position = line.empty() ? start_ : line.back().after;
    const bool learner_moves = position.to_move() == learner_;
    if (learner_moves && own_moves(line) >= limit) {
      return false;
    }
    for (const Pit pit : legal_moves(rules_, position)) {
      line.push_back(play(rules_, position, pit));
      if (reaches(line, limit) == learner_moves) {
        return learner_moves;
      }
      line.pop_back();
    }
    return !learner_moves;
  }

  std::vector<Pit> first_moves(int limit) const {
    std::vector<Pit> pits = legal_moves(rules_, start_);
    std::erase_if(pits, [&](Pit pit) { return !reaches({play(rules_, start_, pit)}, limit); });
    return pits;
  }

  /// None unless the opponent has both replies that defeat the goal and replies that do not.
  std::vector<Pit> spoiling_replies(Pit first, int limit) const {
    const Move move = play(rules_, start_, first);
    if (move.after.to_move() != opponent(learner_)) {
      return {};
    }
    std::vector<Pit> pits = legal_moves(rules_, move.after);
    const auto harmless = std::erase_if(pits, [&](Pit pit) {
      return reaches({move, play(rules_, move.after, pit)}, limit);
    });
    return harmless == 0 || outcome({move}) ? std::vector<Pit>() : pits;
  }

  /// The fewest own moves in all; more than `limit` if the goal cannot be forced.
  int length(const std::vector<Move>& line, int limit) const {
    int moves = own_moves(line);
    while (moves <= limit && !reaches(line, moves)) {
      ++moves;
    }
    return moves;
  }

  std::vector<Pit> main_line(int limit) const {
    std::vector<Move> line;
    std::vector<Pit> pits;
    while (!outcome(line)) {
      const Position position = line.empty() ? start_ : line.back().after;
      const int sign = position.to_move() == learner_ ? 1 : -1;
      const auto cost = [&](Pit pit) {
        std::vector<Move> longer = line;
        longer.push_back(play(rules_, position, pit));
        return sign * length(longer, limit);
      };
      const std::vector<Pit> legal = legal_moves(rules_, position);
      pits.push_back(*std::min_element(legal.begin(), legal.end(), [&](Pit left, Pit right) {
        return cost(left) < cost(right);
      }));
      line.push_back(play(rules_, position, pits.back()));
    }
    return pits;
  }

 private:
  template <typename Count>
  static int sum(const std::vector<Move>& line, Count count) {
    int total = 0;
    for (const Move& move : line) {
      total += count(move);
    }
    return total;
  }

  int own_moves(const std::vector<Move>& line) const {
    return sum(line, [&](const Move& move) { return move.mover == learner_; });
  }

  bool counts_for_rule(const Move& move) const {
    return goal_.rule == Rule::Collect ? tally(move, learner_).collected > 0
                                       : move.mover == learner_ && fired(move, goal_.rule);
  }

  bool is_met(const std::vector<Move>& line, const Position& now) const {
    switch (goal_.type) {
      case GoalType::Win:
        return 2 * now.store(learner_) > now.total_stones();
      case GoalType::Capture:
        return sum(line, [&](const Move& move) { return tally(move, learner_).captured; }) >=
               goal_.stones;
      case GoalType::Gain:
        return now.store(learner_) - start_.store(learner_) >= goal_.stones;
      case GoalType::Rule:
        return sum(line, [&](const Move& move) { return counts_for_rule(move); }) >= goal_.times;
      default:
        return sum(line, [&](const Move& move) {
                 return move.mover == learner_ &&
                        std::count(goal_.pits.begin(), goal_.pits.end(), move.pit) > 0;
               }) > 0;
    }
  }

  std::optional<bool> outcome(const std::vector<Move>& line) const {
    const Position now = line.empty() ? start_ : line.back().after;
    if (goal_.type != GoalType::Defend) {
      const bool is_over = goal_.one_turn ? now.to_move() != learner_ : !now.to_move();
      return is_met(line, now) || is_over ? std::optional(is_met(line, now)) : std::nullopt;
    }
    const Side other = opponent(learner_);
    const bool their_turn_ended =
        !line.empty() && line.back().mover == other && now.to_move() != other;
    if (now.to_move() && !their_turn_ended) {
      return std::nullopt;
    }
    return now.store(other) - start_.store(other) <= goal_.stones &&
           2 * now.store(other) <= now.total_stones();
  }

  RuleSet rules_;
  Position start_;
  Goal goal_;
  Side learner_;
};

Goal random_goal(Random& random, GoalType type, const RuleSet& rules) {
  Goal goal{.type = type,
            .moves = random.between(1, 3),
            .stones = random.between(0, type == GoalType::Defend ? 2 : 5),
            .rule = random.pick(rule_names.values()),
            .times = random.between(0, 3) == 0 ? 2 : 1,
            .pits = {Pit{random.between(1, rules.pits)}}};
  goal.one_turn = row_of(type).fits_one_turn && random.between(0, 2) == 0;
  if ((type == GoalType::Defend || goal.one_turn) && random.coin()) {
    goal.moves.reset();
  }
  return goal;
}

void check_judgements(const Task& task, const BruteForce& brute, int limit) {
  for (const Pit first : legal_moves(task.rules, task.start)) {
    const bool correct = brute.reaches({play(task.rules, task.start, first)}, limit);
    const Judgement judgement = judge_move(task, {first}, {});
    REQUIRE((judgement.verdict != Verdict::Wrong) == correct);
    std::vector<Pit> line{first};
    line.insert(line.end(), judgement.replies.begin(), judgement.replies.end());
    REQUIRE(brute.reaches(play_line(task.rules, task.start, line), limit) == correct);
    CHECK(to_string(spoiling_replies(task, {first}, {})) ==
          to_string(brute.spoiling_replies(first, limit)));
  }
}

}  // namespace

TEST_CASE("the prover agrees with brute force on every type of goal") {
  constexpr int longest_turn = 12;
  Random random(7);
  for (const GoalType type : goal_type_names.values()) {
    if (type == GoalType::Best) {
      continue;  // It looks to the end of the game, so it has a brute force of its own.
    }
    int solvable = 0;
    int unsolvable = 0;
    for (int round = 0; round < 500; ++round) {
      const RuleSet rules = random.any_rules(5);
      const Position start = random.position(rules, 4);
      const Goal goal = random_goal(random, type, rules);
      INFO(goal_type_names.of(type), " round ", round, ": ", to_string(start));
      const BruteForce brute(rules, start, goal);
      const int limit = goal.moves.value_or(longest_turn);
      const Proof proof = prove(rules, start, goal);

      REQUIRE((proof.reachable == Answer::Yes) == brute.reaches({}, limit));
      if (proof.reachable == Answer::No) {
        ++unsolvable;
        continue;
      }
      REQUIRE(proof.shortest == brute.length({}, limit));
      if (proof.shortest > 0) {
        ++solvable;
        REQUIRE(to_string(proof.correct_moves) == to_string(brute.first_moves(limit)));
        REQUIRE(to_string(proof.fastest_moves) == to_string(brute.first_moves(proof.shortest)));
        REQUIRE(to_string(proof.main_line) == to_string(brute.main_line(limit)));
        check_judgements({rules, start, goal}, brute, limit);
      }
    }
    CHECK(solvable >= 30);
    CHECK(unsolvable >= 30);
  }
}

TEST_CASE("the most stones is the most that brute force can force") {
  Random random(8);
  for (int round = 0; round < 200; ++round) {
    const RuleSet rules = random.any_rules(5);
    const Position start = random.position(rules, 4);
    const Goal most{.type = random.coin() ? GoalType::Capture : GoalType::Gain, .moves = 2};
    Goal found = prove(rules, start, most).goal;
    INFO("round ", round, ": ", to_string(start));
    REQUIRE(BruteForce(rules, start, found).reaches({}, 2));
    found.stones = found.stones.value() + 1;
    REQUIRE_FALSE(BruteForce(rules, start, found).reaches({}, 2));
  }
}

}  // namespace mangala::test
