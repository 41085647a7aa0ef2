#pragma once

#include <string>
#include <string_view>

#include "match/move_tree.hpp"

namespace mangala {

inline constexpr std::size_t longest_tree_text = 50'000;

/// A game's one line, with variations and comments: `mangala: 5 {safe} (4 1) 2`.
std::string tree_text(const MoveTree& tree);

/// Reads that, a file with tags, bare moves from the start, or a position. The last two are under
/// the `usual` rules, unless the moves are in another game's notation, or those rules rule the
/// position out: then it gets the first preset that allows it.
/// Throws Error, which names the cause.
MoveTree parse_tree(std::string_view text, const RuleSet& usual = {});

}  // namespace mangala
