#pragma once

#include <string>
#include <vector>

#include "compose/compose.hpp"

namespace mangala {

/// Composes the packs of puzzles/, each of which is kept in a file named after its id.
/// Throws Error if a set cannot be filled.
std::vector<Pack> compose_shipped_puzzles(ComposeOptions options);

std::vector<std::string> shipped_puzzle_ids();

/// Whether it is one of those packs, as far as `is_composed_set` can tell. Its sets may differ.
bool is_as_shipped(const Pack& pack);

}  // namespace mangala
