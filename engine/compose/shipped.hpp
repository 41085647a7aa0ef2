#pragma once

#include <string>
#include <vector>

#include "compose/compose.hpp"

namespace mangala {

/// Composes the packs of puzzles/, each of which is kept in a file named after its id.
/// Throws Error if a set cannot be filled.
std::vector<Pack> compose_shipped_puzzles(ComposeOptions options);

std::vector<std::string> shipped_puzzle_ids();

}  // namespace mangala
