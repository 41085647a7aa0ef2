#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "search/meter.hpp"
#include "solver/book.hpp"
#include "solver/valuation.hpp"

namespace mangala {

/// The solver as the player and the editor use it: on one thread, within 20 MB, with no files, and
/// against a meter. It asks the book first. Every search may throw SearchStopped.
class ExactSearch {
 public:
  /// False if play can cycle, or if so many stones are left that a search would only waste time.
  static bool is_worth_trying(const RuleSet& rules, const PackedBoard& board);

  /// Serves this board, from which play must not be able to cycle, and those that follow from it.
  ExactSearch(const RuleSet& rules, const PackedBoard& board, Meter& meter);

  /// Whether `side` gets at least `need` of the stones on the board if both play their best.
  bool can_get(const PackedBoard& board, Side side, int need);
  /// How many of them the side to move gets.
  int share(const PackedBoard& board);
  /// The first of these legal moves that keeps the mover's share. The last is taken on trust.
  Pit first_best(const PackedBoard& board, const std::vector<Pit>& pits);
  /// How many stones of the board the mover needs to win, if they can, or else to draw. Empty if
  /// they lose.
  std::optional<int> need_for_best_result(const Position& position);
  /// One of these legal moves after which the mover still gets `need`, as they must be able to.
  Pit any_that_gets(const PackedBoard& board, std::vector<Pit> pits, int need);

 private:
  struct Tables;

  Pit first_that_gets(const PackedBoard& board, const std::vector<Pit>& pits, int need);
  void equip();

  PackedRules rules_;
  const Book* book_;
  int most_stones_;
  Meter& meter_;
  std::uint64_t nodes_ = 0;
  bool is_equipped_ = false;
  Resources resources_;
  std::shared_ptr<const Tables> tables_;
  std::optional<BoundsTable> bounds_;
  std::optional<Solver> solver_;
};

/// The first best move among `pits`, which must be all the legal ones. If the budget reaches only
/// the result, a move that keeps the win or the draw. The result has `nodes_for_result` if that is
/// more than the budget.
std::optional<MoveRange> proved_best_move(const RuleSet& rules, const Position& position,
                                          const std::vector<Pit>& pits, Budget budget,
                                          std::uint64_t nodes_for_result = 0);

/// What the book tells of every legal move: by pit, but with the strategy's move first.
std::vector<MoveRange> margins_in_book(const RuleSet& rules, const Position& position);

/// The same, and what the budget proves besides. A best move is the first to be proved.
std::vector<MoveRange> proved_margins(const RuleSet& rules, const Position& position,
                                      Budget budget);

}  // namespace mangala
