#pragma once

#include <string>
#include <string_view>

#include "classroom/tournament/tournament.hpp"
#include "pack/json.hpp"

// The text of a tournament's file, as docs/files.md describes it.

namespace mangala::tournament {

/// Replays the events. Throws Error, which says where the damage is.
Tournament parse_tournament(std::string_view bytes);
std::string tournament_text(const Tournament& tournament);

Json write_format(const Format& format);
/// Adds `score`, and `stones` and `decider` if it has them.
void add_result(Json& object, const Result& result);

}  // namespace mangala::tournament
