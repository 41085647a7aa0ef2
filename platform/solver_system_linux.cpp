#include <sys/mman.h>

#include <cstdlib>
#include <new>

#include "i18n/message.hpp"
#include "platform/solver_system.hpp"

namespace mangala {

MemoryBlock large_block(std::size_t bytes) {
  constexpr std::size_t huge_page = std::size_t{2} << 20U;
  if (bytes < huge_page) {
    return heap_block(bytes);
  }
  const std::size_t length = bytes + huge_page;
  void* const whole =
      mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (whole == MAP_FAILED) {
    throw std::bad_alloc();
  }
  void* start = whole;
  std::size_t room = length;
  std::align(huge_page, bytes, start, room);
  madvise(start, bytes, MADV_HUGEPAGE);
  return {static_cast<std::uint8_t*>(start), [=](std::uint8_t*) {
            munmap(whole, length);
          }};
}

std::filesystem::path user_cache_folder() {
  for (const auto& [variable, below] : {std::pair("XDG_CACHE_HOME", ""), {"HOME", ".cache"}}) {
    const char* const value = std::getenv(variable);
    if (value != nullptr && std::filesystem::path(value).is_absolute()) {
      return std::filesystem::path(value) / below / "mangala-tutor";
    }
  }
  throw Error(msg("file.no-home"));
}

}  // namespace mangala
