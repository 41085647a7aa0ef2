#pragma once

#include <atomic>

namespace mangala {

/// Work that is given no flag cannot be cancelled.
inline bool is_cancelled(const std::atomic<bool>* flag) {
  return flag != nullptr && flag->load(std::memory_order_relaxed);
}

}  // namespace mangala
