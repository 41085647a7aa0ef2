#include "platform/solver_system.hpp"
#include "platform/system.hpp"

namespace mangala {

/// Windows gives huge pages only to users with a special privilege.
MemoryBlock large_block(std::size_t bytes) {
  return heap_block(bytes);
}

std::filesystem::path user_cache_folder() {
  return user_data_folder() / "cache";
}

}  // namespace mangala
