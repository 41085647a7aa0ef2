#pragma once

#include <optional>
#include <vector>

#include "search/exact.hpp"
#include "search/goal.hpp"
#include "search/meter.hpp"
#include "search/proof_table.hpp"
#include "search/win_search.hpp"

namespace mangala {

/// Decides whether a goal can be forced. Every search may throw SearchStopped.
class Prover {
 public:
  /// Both give the same answers, but they count different numbers of positions on the way.
  enum class LongWins : std::uint8_t { Fast, General };

  Prover(const GoalTracker& tracker, Meter& meter, LongWins way = LongWins::Fast);

  /// Whether the goal is met against every defence, in the moves that the state has left.
  bool reaches(const GoalState& state);
  /// The fewest own moves that force the goal; empty if those left are too few.
  std::optional<int> shortest(GoalState state);
  /// The next move of the main line, for whoever is to move. The goal must be open and reachable.
  Pit main_move(const GoalState& state);
  /// The moves from a state that reaches the goal until it is met.
  std::vector<Pit> main_line(GoalState state);

  /// For Best: the lowest pit that keeps the mover's final margin.
  Pit strongest_move(const GoalState& state);

  [[nodiscard]] std::vector<Pit> moves(const GoalState& state) const;

 private:
  [[nodiscard]] bool is_long_win(const GoalState& state) const;
  bool search(const GoalState& state);

  const GoalTracker& tracker_;
  Meter& meter_;
  LongWins way_;
  ProofTable table_;
  /// Only for Best.
  std::unique_ptr<ExactSearch> exact_;
  /// Made when first needed.
  std::unique_ptr<WinSearch> long_wins_;
};

}  // namespace mangala
