#pragma once

#include <array>
#include <set>
#include <string>
#include <vector>

#include "compose/puzzle.hpp"
#include "pack/limits.hpp"

namespace mangala {

/// The pit patterns of a puzzle's start and of the later choices in its solution.
std::vector<std::string> patterns_of(const RuleSet& rules, const Puzzle& puzzle);

/// Chooses a set from a stream of puzzles: the best of every few, with no two alike, and with few
/// that a rule of thumb would solve. A choice is never taken back, so a larger set from the same
/// stream begins with the smaller one.
class PuzzleSelection {
 public:
  PuzzleSelection(const PuzzleRequest& request, std::set<std::string> patterns_in_use);

  /// Returns false if the puzzle has no place in the set.
  bool offer(Puzzle puzzle);
  /// For when the stream has ended: fills the set with puzzles that were passed over.
  void settle_for_the_rest();

  [[nodiscard]] const std::vector<Puzzle>& chosen() const { return chosen_; }
  [[nodiscard]] bool is_full() const { return chosen_.size() >= count_; }

 private:
  struct Shares {
    int puzzles = 0;
    int by_greed = 0;
    int by_highest_pit = 0;

    [[nodiscard]] Shares with(const PuzzleFeatures& features) const;
    [[nodiscard]] bool are_low() const;
  };

  [[nodiscard]] bool admits(const Puzzle& puzzle) const;
  void choose(Puzzle puzzle);
  void pass_over(Puzzle puzzle);

  RuleSet rules_;
  std::size_t count_;
  std::size_t best_of_;
  bool holds_out_for_sharp_;
  bool limits_shares_;
  std::set<std::string> patterns_;
  std::vector<Puzzle> chosen_;
  std::vector<Puzzle> shortlist_;
  std::vector<Puzzle> passed_over_;
  Shares shares_;
  std::array<Shares, limits::difficulty + 1> shares_by_difficulty_{};
};

}  // namespace mangala
