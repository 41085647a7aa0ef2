#pragma once

#include <vector>

#include "mangala/prove.hpp"

namespace mangala {

/// Positions from seeded games of casual play under each of the two rule sets, turned so that South
/// is to move, and possible under both. They are the same on every machine. The budget counts the
/// moves that are looked at.
std::vector<Position> natural_positions(const RuleSet& one, const RuleSet& other, Budget budget);

}  // namespace mangala
