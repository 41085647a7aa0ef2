#include "screens/host.hpp"

#include <chrono>
#include <random>

namespace mangala::view {

std::int64_t Host::clock() {
  const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::milliseconds>(since_1970).count();
}

std::uint64_t Host::random_seed() {
  std::random_device device;
  return std::uint64_t{device()} << 32U | device();
}

}  // namespace mangala::view
