#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

namespace mangala {

/// Calls `work` once for each index below `count`, in any order, and returns when all are done.
using Spread = std::function<void(std::size_t count, const std::function<void(std::size_t)>& work)>;

void spread_over_this_thread(std::size_t count, const std::function<void(std::size_t)>& work);

/// Zeroed bytes that start on a cache line.
using MemoryBlock = std::shared_ptr<std::uint8_t>;

/// Throws std::bad_alloc.
MemoryBlock heap_block(std::size_t bytes);

/// What a host lends the solver. The defaults need nothing from the system.
struct Resources {
  MemoryBlock (*allocate)(std::size_t bytes) = heap_block;
  int threads = 1;
  Spread spread = spread_over_this_thread;
  /// Each thread calls this at least every millisecond or so, with the positions that it has
  /// searched since its last call. It stops the work by throwing.
  std::function<void(std::uint64_t nodes)> watch = [](std::uint64_t) {
  };
};

}  // namespace mangala
