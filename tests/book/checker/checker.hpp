#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tests/book/checker/plain_search.hpp"

namespace mangala::checker {

/// What is to be checked. None of it is believed.
struct Claims {
  RuleSet rules;
  /// The final store of the side to move.
  std::function<std::optional<int>(const Position&)> store;
  /// The strategy's move, in a position with at least `least_stones` on the board.
  std::function<Pit(const Position&)> move;
  int least_stones = 0;
};

/// Those of the shipped book, and of the perfect level.
Claims shipped_claims(const RuleSet& rules);
/// The guesses of the solver's guide, after it has practised for that many moves.
PlainSearch::Advice solvers_advice(const RuleSet& rules, std::uint64_t moves);

struct Findings {
  /// Each names a position and what is wrong there.
  std::vector<std::string> faults;
  std::uint64_t positions = 0;
  /// Those that were left to the plain search.
  std::uint64_t settled = 0;
};

/// In each position in which one of the first `moves` moves is made, every move must have a value,
/// and the position that of its best move.
Findings check_opening(const Claims& claims, int moves);

/// Whether to follow a reply from a position with that many stones on the board.
using Sample = std::function<bool(int stones)>;

/// Plays the strategy for `side` against every reply in the sample. The values on the way must
/// agree. Where the strategy ends, the search must prove the best win or draw that was claimed.
Findings check_strategy(const Claims& claims, Side side, PlainSearch& search, const Sample& sample);

}  // namespace mangala::checker
