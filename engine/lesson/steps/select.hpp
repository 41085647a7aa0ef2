#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "explain/misconception.hpp"
#include "pack/model.hpp"

namespace mangala {

enum class Find : std::uint8_t {
  RepeatTurn,
  Pairing,
  EmptyPitCapture,
  Castle,
  Collect,
  TwosAndThrees,
  Threatened,
  Playable
};
inline constexpr Names<Find, 8> find_names{{"repeat-turn", "pairing", "empty-pit-capture", "castle",
                                            "collect", "twos-and-threes", "threatened",
                                            "playable"}};

/// Empty for Threatened and Playable.
std::optional<Rule> rule_of(Find find);

/// The mover's pits that the misconception's holder would take for legal moves.
std::vector<Hole> pits_thought_playable(const Misconception& held, const RuleSet& rules,
                                        const Position& board);

struct SelectStep {
  std::optional<Find> find;
  std::vector<Hole> holes;

  static const StepType& type();
  bool operator==(const SelectStep&) const = default;
};

}  // namespace mangala
