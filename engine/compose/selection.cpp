#include "compose/selection.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace mangala {
namespace {

void put_best_first(std::vector<Puzzle>& puzzles) {
  std::stable_sort(puzzles.begin(), puzzles.end(), [](const Puzzle& left, const Puzzle& right) {
    return merit(left.features) > merit(right.features);
  });
}

std::size_t difficulty_of(const Puzzle& puzzle) {
  return static_cast<std::size_t>(estimate_difficulty(puzzle.features));
}

}  // namespace

std::vector<std::string> patterns_of(const RuleSet& rules, const Puzzle& puzzle) {
  std::vector<std::string> patterns{pit_pattern(puzzle.position)};
  for (auto move = puzzle.solution.begin() + 1; move != puzzle.solution.end(); ++move) {
    if (move->mover == puzzle.position.to_move() && legal_moves(rules, move->before).size() > 2) {
      patterns.push_back(pit_pattern(move->before));
    }
  }
  return patterns;
}

PuzzleSelection::Shares PuzzleSelection::Shares::with(const PuzzleFeatures& features) const {
  return {puzzles + 1, by_greed + (features.found_by_greed ? 1 : 0),
          by_highest_pit + (features.found_by_highest_pit ? 1 : 0)};
}

bool PuzzleSelection::Shares::are_low() const {
  return 3 * std::max(by_greed, by_highest_pit) < puzzles;
}

PuzzleSelection::PuzzleSelection(const PuzzleRequest& request,
                                 std::set<std::string> patterns_in_use)
    : rules_(request.rules.rule_set()),
      count_(static_cast<std::size_t>(request.count)),
      best_of_(static_cast<std::size_t>(request.best_of)),
      holds_out_for_sharp_(request.holds_out_for_sharp),
      limits_shares_(request.difficulty != 1 &&
                     (request.moves != 1 || request.goal == GoalType::Defend)),
      patterns_(std::move(patterns_in_use)) {}

bool PuzzleSelection::admits(const Puzzle& puzzle) const {
  const std::size_t level = difficulty_of(puzzle);
  const bool keeps_shares_low =
      shares_.with(puzzle.features).are_low() &&
      (level == 1 || shares_by_difficulty_.at(level).with(puzzle.features).are_low());
  if (limits_shares_ && !keeps_shares_low) {
    return false;
  }
  const std::vector<std::string> patterns = patterns_of(rules_, puzzle);
  return std::none_of(patterns.begin(), patterns.end(),
                      [this](const std::string& pattern) { return patterns_.contains(pattern); });
}

void PuzzleSelection::choose(Puzzle puzzle) {
  for (std::string& pattern : patterns_of(rules_, puzzle)) {
    patterns_.insert(std::move(pattern));
  }
  shares_ = shares_.with(puzzle.features);
  Shares& of_level = shares_by_difficulty_.at(difficulty_of(puzzle));
  of_level = of_level.with(puzzle.features);
  chosen_.push_back(std::move(puzzle));
}

void PuzzleSelection::pass_over(Puzzle puzzle) {
  constexpr std::size_t spare = 200;
  if (passed_over_.size() < count_ + spare) {
    passed_over_.push_back(std::move(puzzle));
  }
}

bool PuzzleSelection::offer(Puzzle puzzle) {
  if (!admits(puzzle)) {
    return false;
  }
  if (holds_out_for_sharp_ && !puzzle.features.is_sharp()) {
    pass_over(std::move(puzzle));
    return true;
  }
  shortlist_.push_back(std::move(puzzle));
  if (shortlist_.size() >= best_of_) {
    put_best_first(shortlist_);
    choose(std::move(shortlist_.front()));
    for (auto other = shortlist_.begin() + 1; other != shortlist_.end(); ++other) {
      pass_over(std::move(*other));
    }
    shortlist_.clear();
  }
  return true;
}

void PuzzleSelection::settle_for_the_rest() {
  std::vector<Puzzle> rest = std::exchange(passed_over_, {});
  std::move(shortlist_.begin(), shortlist_.end(), std::back_inserter(rest));
  shortlist_.clear();
  put_best_first(rest);
  for (Puzzle& puzzle : rest) {
    if (!is_full() && admits(puzzle)) {
      choose(std::move(puzzle));
    }
  }
}

}  // namespace mangala
