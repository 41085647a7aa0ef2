#pragma once

#include "i18n/message.hpp"
#include "mangala/rules.hpp"

namespace mangala {

/// Why the player to move cannot sow this hole, in words for a child; empty if they can.
Message objection_to_sowing(const RuleSet& rules, const Position& position, Hole hole);

}  // namespace mangala
