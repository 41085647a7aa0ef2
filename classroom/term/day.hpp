#pragma once

#include <cstdint>

#include "i18n/message.hpp"

namespace mangala {

/// "12 Oct", in this computer's time zone. The time is in milliseconds since 1970.
Message describe_day(std::int64_t time);

}  // namespace mangala
