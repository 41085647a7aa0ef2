#include "screens/host.hpp"

#include <random>

#include "base/clock.hpp"

namespace mangala::view {

std::int64_t Host::clock() {
  return time_now();
}

std::uint64_t Host::random_seed() {
  std::random_device device;
  return std::uint64_t{device()} << 32U | device();
}

}  // namespace mangala::view
