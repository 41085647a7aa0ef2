#pragma once

#include <chrono>
#include <cstdint>

namespace mangala {

/// Milliseconds since 1970.
inline std::int64_t time_now() {
  const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(since_1970).count();
}

}  // namespace mangala
