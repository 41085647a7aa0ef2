#include "solver/resources.hpp"

#include <cstdlib>
#include <new>

namespace mangala {

void spread_over_this_thread(std::size_t count, const std::function<void(std::size_t)>& work) {
  for (std::size_t index = 0; index < count; ++index) {
    work(index);
  }
}

MemoryBlock heap_block(std::size_t bytes) {
  constexpr std::size_t cache_line = 64;
  std::size_t room = bytes + cache_line;
  // Unlike new, calloc leaves a large block's pages untouched until they are used.
  const std::shared_ptr<void> whole(std::calloc(room, 1), [](void* start) { std::free(start); });
  void* start = whole.get();
  if (start == nullptr) {
    throw std::bad_alloc();
  }
  return {whole, static_cast<std::uint8_t*>(std::align(cache_line, bytes, start, room))};
}

}  // namespace mangala
