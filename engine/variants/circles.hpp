#pragma once

#include <optional>

#include "mangala/prove.hpp"
#include "variants/causes.hpp"

namespace mangala {

/// The fewest moves that lead from an ending with a few lone stones back to it, and do the same
/// under both rule sets. Casual games seldom go round, so the ending is made for the purpose.
std::optional<Trial> shortest_circle(const RuleSet& one, const RuleSet& other, Budget budget);

}  // namespace mangala
