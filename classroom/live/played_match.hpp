#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "match/match.hpp"

namespace mangala::live {

/// What was played on devices at one of a tournament's sittings. Empty if this gradebook lacks it,
/// as once a player has been deleted. Throws Error.
std::optional<Match> played_match(const std::filesystem::path& book, const std::string& sitting);

}  // namespace mangala::live
