#pragma once

#include <optional>
#include <string_view>

#include "mangala/notation.hpp"

namespace mangala {

/// Like `parse_position`, but takes an impossible position too, as an author's draft may be.
/// The rules only say what `start` means. Throws Error if the text is malformed.
Position parse_unchecked_position(std::string_view text, const RuleSet& rules);

/// Whether the text, sound or not, is meant as moves and not as a position or a whole game.
bool looks_like_moves(std::string_view text);

/// Digits alone, and few enough to fit.
std::optional<int> parse_count(std::string_view text);

}  // namespace mangala
