#pragma once

#include <memory>
#include <optional>

#include "solver/bounds_table.hpp"
#include "solver/endgame_table.hpp"
#include "solver/guide.hpp"

namespace mangala {

/// Without the stores in its path, a stone can go round for ever unless a castle stops it.
bool can_cycle(const RuleSet& rules, const PackedBoard& board);

/// The most stones for which `can_get` is true. A good guess leaves two questions to ask.
template <typename CanGet>
int largest_share(int guess, CanGet can_get) {
  while (!can_get(guess)) {
    --guess;
  }
  while (can_get(guess + 1)) {
    ++guess;
  }
  return guess;
}

/// Answers questions about the boards of one game, from which play must not be able to cycle.
/// It borrows the tables and the resources. `bounds` must never have served other rules, or a
/// solver with another `most_stones`.
class Solver {
 public:
  /// Whether an endgame table would be of use.
  static bool reads_endgames(const RuleSet& rules, int most_stones);

  /// `endgames` and `guide` may be null.
  Solver(const RuleSet& rules, int most_stones, const EndgameTable* endgames, const Guide* guide,
         BoundsTable& bounds, const Resources& resources);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  /// Whether `side` gets at least `need` of the stones on the board if both play their best.
  /// Throws what the watch throws, and can be asked again afterwards.
  bool can_get(const PackedBoard& board, Side side, int need);

  /// The stones that the side to move may be expected to get. It does not search.
  [[nodiscard]] int guess(const PackedBoard& board) const;
  /// The move that was enough the last time that one was, if it is remembered.
  [[nodiscard]] std::optional<Pit> last_good_move(const PackedBoard& board) const;

 private:
  struct Games;

  std::unique_ptr<const Games> games_;
  const Guide* guide_;
  BoundsTable& bounds_;
  const Resources& resources_;
};

}  // namespace mangala
