#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "search/meter.hpp"
#include "solver/valuation.hpp"

namespace mangala {

/// The solver as the player and the editor use it: on one thread, within 20 MB, with no files, and
/// against a meter. Every search may throw SearchStopped.
class ExactSearch {
 public:
  /// False if play can cycle, or if so many stones are left that trying would only waste time.
  static bool is_worth_trying(const RuleSet& rules, const PackedBoard& board);

  /// Serves this board, from which play must not be able to cycle, and those that follow from it.
  ExactSearch(const RuleSet& rules, const PackedBoard& board, Meter& meter);

  /// Whether `side` gets at least `need` of the stones on the board if both play their best.
  bool can_get(const PackedBoard& board, Side side, int need);
  /// How many of them the side to move gets.
  int share(const PackedBoard& board);
  /// The first of these legal moves that keeps the mover's share. The last is taken on trust.
  Pit first_best(const PackedBoard& board, const std::vector<Pit>& pits);
  void find_move_values(Valuation& valuation);

 private:
  struct Tables;

  void with_solver(const std::function<void(Solver&)>& work);

  PackedRules rules_;
  int most_stones_;
  Meter& meter_;
  std::uint64_t nodes_ = 0;
  bool is_equipped_ = false;
  Resources resources_;
  std::shared_ptr<const Tables> tables_;
  std::optional<BoundsTable> bounds_;
  std::optional<Solver> solver_;
};

struct ExactMove {
  Pit pit;
  /// The mover's final store less the other's.
  int margin = 0;
};

/// The first best move among `pits`, which must be all the legal ones. Empty if it is out of reach.
std::optional<ExactMove> exact_best_move(const RuleSet& rules, const Position& position,
                                         const std::vector<Pit>& pits, Budget budget);

/// Every legal move, by pit. Empty if any is out of reach.
std::vector<ExactMove> exact_move_values(const RuleSet& rules, const Position& position,
                                         Budget budget);

}  // namespace mangala
