#pragma once

#include <cstdint>

#include "classroom/book/rooms.hpp"

namespace mangala::live {

inline constexpr int most_teams = 8;

/// Why the pack cannot be taught so. Empty if it can.
Message objection_to(const Setting& setting, const Pack& pack);

/// The room once it has that setting, with its tests opened, closed or released to match. Throws
/// Error.
book::RoomRow with_setting(book::RoomRow room, Setting setting, const Pack& pack, std::int64_t now);

}  // namespace mangala::live
