#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "variants/causes.hpp"
#include "variants/switches.hpp"

namespace mangala {

/// What one pit of a trial did on one board.
struct Reaction {
  /// Empty if the pit could not be played there.
  std::optional<Move> move;
  Message story;
};

/// How a trial went under one of several rule sets.
struct ComparedBoard {
  Message name;
  Position position;
  /// Why the start cannot occur under these rules; such a board takes no moves.
  Message impossible;
  std::vector<Reaction> reactions;
  /// The holes that are not the same on every board of this size.
  std::vector<Hole> differing;
  /// The switches that set this board apart from any of the others.
  std::vector<Switch> causes;
  /// The same in words, which name the game that each switch is against.
  Message reason;

  /// What the last pit did, or why the board stands still.
  [[nodiscard]] Message story() const;
};

/// Told to `learner`. The rule sets must be valid.
std::vector<ComparedBoard> compare_boards(const std::vector<NamedRules>& variants,
                                          const Trial& trial, Side learner);

struct CommonGround {
  Position position;
  /// How many of the trial's pits lead there.
  std::size_t moves = 0;
};

/// The last position that all the boards in play shared, if they ever did.
std::optional<CommonGround> common_ground(const std::vector<NamedRules>& variants,
                                          const Trial& trial);

/// "Your move", "Your opponent's move" or "Game over".
Message describe_turn(const Position& position, Side learner);

}  // namespace mangala
