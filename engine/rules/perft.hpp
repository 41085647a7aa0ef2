#pragma once

#include <cstdint>

#include "mangala/rules.hpp"

namespace mangala {

/// The number of move sequences of exactly this length. Every move is made, the last ones too.
std::uint64_t perft(const RuleSet& rules, const Position& position, int depth);

}  // namespace mangala
