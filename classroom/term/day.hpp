#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "i18n/message.hpp"

namespace mangala {

// Each takes milliseconds since 1970, and goes by this computer's time zone.

/// Empty for a time that has no date, which a pupil's clock may give.
std::optional<std::chrono::year_month_day> local_date(std::int64_t time);
/// "12 Oct".
Message describe_day(std::int64_t time);

}  // namespace mangala
