#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <filesystem>
#include <memory>

#include "net/cards.hpp"

namespace mangala::net {

std::vector<Card> network_cards() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) {
    return {};
  }
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  std::vector<Card> cards;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
        (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING) {
      const std::string name = each->ifa_name;
      std::error_code missing;
      cards.push_back({name, inet_ntoa(reinterpret_cast<sockaddr_in*>(each->ifa_addr)->sin_addr),
                       std::filesystem::exists("/sys/devices/virtual/net/" + name, missing)});
    }
  }
  return cards;
}

}  // namespace mangala::net
