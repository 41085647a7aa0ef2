#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mangala/rules.hpp"

namespace mangala {

/// Reads `start` or a line such as `2,K,0,5,1,1/3,0,K,4,4,2 14-12 N`.
/// Throws Error if the text is malformed or the position is impossible under the rules.
Position parse_position(std::string_view text, const RuleSet& rules);
std::string to_string(const Position& position);

/// Reads pit numbers such as `4 1 6`. Throws Error.
std::vector<Pit> parse_moves(std::string_view text);
std::string to_string(const std::vector<Pit>& moves);

/// Reads `S4`, `N1`, `S-store` or `N-store`.
std::optional<Hole> parse_hole(std::string_view text);
std::string to_string(Hole hole);

/// `repeat-turn`, `pairing`, `empty-pit-capture`, `castle` or `collect`.
std::string to_string(Rule rule);

}  // namespace mangala
