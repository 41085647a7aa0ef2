#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mangala/prove.hpp"
#include "variants/causes.hpp"
#include "variants/switches.hpp"

namespace mangala {

inline constexpr std::uint64_t example_nodes = 30'000;

struct Example {
  NamedRules one;
  NamedRules other;
  /// One move, or those that go round to a repetition; none where the starting boards already
  /// differ, or the best move does.
  Trial trial;
  /// Set if no position was found where the switch acts alone between the compared rule sets.
  /// `other` is then `one` with only that switch changed, which may leave it no way to score.
  bool stand_in = false;
};

struct Difference {
  /// Empty for a difference in the best move.
  std::optional<Switch> which;
  std::optional<Example> example;
  /// What the example shows, or why there is none.
  Message note;

  [[nodiscard]] Message title() const;
};

/// Each switch that differs, in the rule table's order, and last the best move, as no switch, if
/// two of the games can be played on one board.
std::vector<std::optional<Switch>> tour_of(const std::vector<NamedRules>& variants);

/// A switch that is the same in all is shown by a rule set beside itself with that switch changed.
/// The budget is the number of moves played to gather positions, for each pair of rule sets. The
/// answer is the same on every machine. The rule sets must be valid.
Difference find_difference(const std::vector<NamedRules>& variants, std::optional<Switch> which,
                           Budget budget = {example_nodes});

}  // namespace mangala
