#include "lesson/try_again.hpp"

#include <algorithm>

#include "lesson/steps/task.hpp"
#include "mangala/notation.hpp"
#include "match/rules_spec.hpp"
#include "rules/position.hpp"
#include "search/prove.hpp"

namespace mangala {
namespace {

/// Longer tasks are too hard to see through.
constexpr int longest_win = 4;
constexpr int longest_haul = 3;

bool includes(const std::vector<Pit>& pits, Pit pit) {
  return std::find(pits.begin(), pits.end(), pit) != pits.end();
}

class GoalFinder {
 public:
  GoalFinder(const GameRecord& game, const MoveReview& review, Budget budget)
      : rules_(game.rules()),
        position_(game.moves().at(review.index).before),
        review_(review),
        budget_(budget) {}

  /// The easiest to understand comes first.
  [[nodiscard]] std::optional<Goal> find() const {
    std::optional<Goal> goal = win();
    goal = goal ? goal : haul(GoalType::Capture);
    goal = goal ? goal : defence();
    goal = goal ? goal : haul(GoalType::Gain);
    return goal ? goal : best_move();
  }

 private:
  /// The goal with its number filled in, if it tells a better move from the one that was played.
  [[nodiscard]] std::optional<Goal> confirmed(const Goal& goal) const {
    const Proof proof = prove(rules_, position_, goal, budget_);
    const bool is_sound =
        proof.reachable == Answer::Yes && proof.shortest > 0 && proof.undecided_moves.empty();
    // A task that only a poor move solves would teach a new mistake.
    const bool teaches =
        goal.type == GoalType::Win || includes(proof.correct_moves, review_.choices.front().pit);
    if (!is_sound || !teaches || includes(proof.correct_moves, review_.played.pit)) {
      return std::nullopt;
    }
    return proof.goal;
  }

  [[nodiscard]] std::optional<Goal> win() const {
    const Proof proof = prove_fastest(rules_, position_, {.moves = longest_win}, budget_);
    return proof.reachable == Answer::Yes ? confirmed({.moves = proof.shortest}) : std::nullopt;
  }

  [[nodiscard]] std::optional<Goal> haul(GoalType type) const {
    for (int moves = 1; moves <= longest_haul; ++moves) {
      if (std::optional<Goal> goal = confirmed({.type = type, .moves = moves})) {
        return goal;
      }
    }
    return std::nullopt;
  }

  /// The played move must fail by more than one stone, or there is no threat to be seen.
  [[nodiscard]] std::optional<Goal> defence() const {
    const int in_play = stones_in_play(position_);
    for (int stones = 0; stones < in_play; ++stones) {
      if (std::optional<Goal> goal = confirmed({.type = GoalType::Defend, .stones = stones})) {
        return confirmed({.type = GoalType::Defend, .stones = stones + 1}) ? goal : std::nullopt;
      }
    }
    return std::nullopt;
  }

  /// Where the played move lost a proved result, every move that keeps it is right.
  [[nodiscard]] std::optional<Goal> best_move() const {
    const Outlook& best = review_.choices.front().outlook;
    const bool result_was_lost = best.proved() && best.result != review_.played.outlook.result;
    Goal goal{.type = GoalType::Move};
    for (const MoveValue& choice : review_.choices) {
      if (choice.outlook.result == best.result &&
          (result_was_lost || choice.outlook.margin == best.margin)) {
        goal.pits.push_back(choice.pit);
      }
    }
    std::sort(goal.pits.begin(), goal.pits.end());
    return confirmed(goal);
  }

  const RuleSet& rules_;
  const Position& position_;
  const MoveReview& review_;
  Budget budget_;
};

}  // namespace

std::optional<Step> try_again_step(const GameRecord& game, const MoveReview& review,
                                   Budget budget) {
  const Outlook& best = review.choices.front().outlook;
  const Outlook& played = review.played.outlook;
  if (played.result == best.result && played.margin == best.margin) {
    return std::nullopt;
  }
  const std::optional<Goal> goal = GoalFinder(game, review, budget).find();
  if (!goal) {
    return std::nullopt;
  }
  const Move& move = game.moves().at(review.index);
  return Step{.id = "try-again-" + std::to_string(review.index + 1),
              .title = in_every_language(msg("try-again.title")),
              .text = in_every_language(msg("try-again.text").with("pit", move.pit.number)),
              .rules = nearest_rules_spec(game.rules()),
              .position = to_string(move.before),
              .body = TaskStep{.goal = GoalSpec{.goal = *goal}}};
}

}  // namespace mangala
