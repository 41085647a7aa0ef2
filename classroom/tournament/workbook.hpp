#pragma once

#include <cstdint>
#include <string>

#include "classroom/tournament/state.hpp"

namespace mangala::tournament {

/// The bytes of an xlsx with the standings and the cross-table. Throws Error.
std::string standings_workbook(const State& state, std::int64_t now, Language language);

}  // namespace mangala::tournament
