#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "pack/model.hpp"

namespace mangala {

enum class Find : std::uint8_t {
  RepeatTurn,
  Pairing,
  EmptyPitCapture,
  Castle,
  Collect,
  Threatened
};
inline constexpr Names<Find, 6> find_names{
    {"repeat-turn", "pairing", "empty-pit-capture", "castle", "collect", "threatened"}};

/// Empty for Threatened.
std::optional<Rule> rule_of(Find find);

struct SelectStep {
  std::optional<Find> find;
  std::vector<Hole> holes;

  static const StepType& type();
  bool operator==(const SelectStep&) const = default;
};

}  // namespace mangala
