#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "mangala/rules.hpp"

namespace mangala {

/// One thing that a learner does in a step.
struct Command {
  enum class Kind : std::uint8_t {
    Tap,     ///< Touches `hole`.
    Choose,  ///< Picks the option at `option`.
    Go,      ///< The step's main button: play the next move, or check the selection.
    Hint,
    Undo,
    Retry,
    Reveal,      ///< Shows the answer to a class.
    FinishMove,  ///< Sows the rest of the stones that are in the hand.
  };

  Kind kind = Kind::Go;
  Hole hole;
  std::size_t option = 0;
  /// For a Tap where stones are placed: how many the hole is to hold, not just one more or fewer.
  std::optional<int> stones;

  static Command tap(Hole hole) { return {Kind::Tap, hole}; }
  static Command choose(std::size_t option) { return {Kind::Choose, {}, option}; }

  bool operator==(const Command&) const = default;
};

/// As version 1 of progress and results has it: `S4`, `option-2` (counted from 1), `go`, `hint`,
/// `undo`, `retry`.
std::string to_string(const Command& command);
std::optional<Command> parse_command(std::string_view text);

}  // namespace mangala
