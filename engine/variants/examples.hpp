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
  /// One move; none where the starting boards already differ, or the best move does.
  Trial trial;
  /// Set if no position was found where the switch acts alone between the compared rule sets.
  /// `other` is then `one` with only that switch changed.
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

/// One for each switch that differs, in the rule table's order, and last one for the best move.
/// The budget is the number of moves played to gather positions, for each pair of rule sets. The
/// answer is the same on every machine. The rule sets must be valid.
std::vector<Difference> find_differences(const std::vector<NamedRules>& variants,
                                         Budget budget = {example_nodes});

/// One for each switch that is the same in all: a rule set beside itself with that switch changed.
std::vector<Difference> find_agreements(const std::vector<NamedRules>& variants,
                                        Budget budget = {example_nodes});

}  // namespace mangala
