#pragma once

#include <string_view>

#include "rules/game_record.hpp"

// The files of other programs begin with tags such as `[Variant "Oware Abapa"]`, as chess's do.

namespace mangala {

bool starts_with_tag(std::string_view notation);

/// Takes the tags from the front of the text, and gives the game before its first move. Without a
/// tag that names the rules, the moves' notation does, or else they are the `usual` ones.
/// Throws Error.
GameRecord take_tags(std::string_view& notation, const RuleSet& usual);

}  // namespace mangala
