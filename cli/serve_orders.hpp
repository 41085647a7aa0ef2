#pragma once

#include <string>

#include "classroom/live/live_class.hpp"
#include "cli/request.hpp"

namespace mangala::cli {

/// Carries out a line that the teacher has typed, and says what came of it. False once the class
/// has been ended. Throws Error.
bool obey_line(const Request& request, live::LiveClass& live_class, const std::string& line);

/// What the class is doing.
Message describe_room(const live::RoomView& view);

}  // namespace mangala::cli
