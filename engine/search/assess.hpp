#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/names.hpp"
#include "mangala/prove.hpp"
#include "rules/game_record.hpp"

namespace mangala {

enum class GameResult : std::uint8_t { Loss, Draw, Win };
inline constexpr Names<GameResult, 3> game_result_names{{"loss", "draw", "win"}};

/// The same result, as the other player sees it.
GameResult reversed(GameResult result);
GameResult result_of_margin(int margin);

/// How a game will end for one player if both play their best.
struct Outlook {
  /// That player's final store less the other's.
  int margin = 0;
  /// True if the margin was searched to the end of the game; otherwise it is an estimate.
  bool exact = false;
  /// Set if the result is proved, which it can be while the margin is still an estimate.
  std::optional<GameResult> result;

  [[nodiscard]] bool proved() const { return result.has_value(); }

  bool operator==(const Outlook&) const = default;
};

Outlook exact_outlook(int margin);
Outlook reversed(const Outlook& outlook);

struct MoveValue {
  Pit pit;
  /// For the player who makes the move.
  Outlook outlook;
};

/// Every legal move, the best first. Any budget gives an answer, and so does a cancelled search.
/// Throws Error if the game is over, or the position or the rules are impossible.
/// It asks the book, then gives the solver the budget, and if that is too little, gives it again to
/// `look_ahead`. So some moves may be exact and others not; no estimate contradicts a proof.
/// The game's earlier positions count towards an ending by repetition.
std::vector<MoveValue> assess(const GameRecord& game, Budget budget);
/// For a game that starts here.
std::vector<MoveValue> assess(const RuleSet& rules, const Position& position, Budget budget);

/// The same with no search. Empty unless the book has the exact value of every move.
std::vector<MoveValue> book_moves(const RuleSet& rules, const Position& position);

/// One best move, which costs less than `assess` and so is proved more often. The search for a move
/// that keeps the result has `nodes_for_result` if that is more than the budget.
MoveValue best_move(const GameRecord& game, Budget budget, std::uint64_t nodes_for_result = 0);

/// Like `assess`, but without the book and the solver: it is exact only close to the end of the
/// game.
std::vector<MoveValue> look_ahead(const GameRecord& game, Budget budget);

}  // namespace mangala
