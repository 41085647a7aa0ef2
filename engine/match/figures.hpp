#pragma once

#include <array>
#include <chrono>
#include <optional>

#include "i18n/message.hpp"

namespace mangala {

/// "1½", to the nearest quarter.
Message describe_points(double points);
/// "1½–½".
Message describe_both_points(std::array<int, 2> half_points);
/// "5 min", "30 s" or "None".
Message describe_limit(std::optional<std::chrono::milliseconds> time);

}  // namespace mangala
