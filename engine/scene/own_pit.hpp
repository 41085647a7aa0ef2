#pragma once

#include <vector>

#include "i18n/message.hpp"
#include "mangala/rules.hpp"
#include "scene/highlight.hpp"

namespace mangala {

/// Why the player to move cannot sow this hole, in words for a child; empty if they can.
Message objection_to_sowing(const RuleSet& rules, const Position& position, Hole hole);

/// The mover's pits that hold stones and yet may not be played.
std::vector<Highlight> barred_pits(const RuleSet& rules, const Position& position);

}  // namespace mangala
