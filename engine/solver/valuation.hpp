#pragma once

#include <cstdint>
#include <vector>

#include "solver/solver.hpp"

namespace mangala {

/// What is proved of the mover's final store less the opponent's.
struct MarginRange {
  int least = 0;
  int most = 0;

  [[nodiscard]] bool is_exact() const { return least == most; }
};

struct MoveRange {
  Pit pit;
  MarginRange margin;
};

/// What is known of one position. Each `find` goes on from where an earlier call was stopped, with
/// the same solver or another, and throws what the solver throws.
class Valuation {
 public:
  /// The position must be valid, with a side to move.
  Valuation(const RuleSet& rules, const Position& position);

  /// Easier questions, which give a long search something to show.
  void find_rough_bounds(Solver& solver);
  void find_value(Solver& solver);
  void find_move_values(Solver& solver);
  /// To the end of the game.
  void find_line(Solver& solver);

  [[nodiscard]] MarginRange value() const { return value_; }
  /// Every legal move, by pit.
  [[nodiscard]] const std::vector<MoveRange>& moves() const { return moves_; }
  /// Best moves for both sides. Where several are best, which one it takes is not fixed.
  [[nodiscard]] const std::vector<Pit>& line() const { return line_; }

 private:
  /// A board on the way, and the stores as the first mover sees them.
  struct Standing {
    PackedBoard board;
    int lead = 0;

    [[nodiscard]] MarginRange possible() const;
  };

  [[nodiscard]] Standing after(const Standing& from, Pit pit) const;
  [[nodiscard]] int guess(const Solver& solver, const Standing& standing) const;
  bool reaches(Solver& solver, const Standing& standing, int margin) const;
  void ask(Solver& solver, const Standing& standing, int margin, MarginRange& range) const;
  void narrow(Solver& solver, const Standing& standing, MarginRange& range) const;
  Pit best_move(Solver& solver, const Standing& standing) const;

  PackedRules rules_;
  Side mover_;
  Standing start_;
  MarginRange value_;
  std::vector<MoveRange> moves_;
  std::vector<Pit> line_;
  Standing end_of_line_;
};

}  // namespace mangala
