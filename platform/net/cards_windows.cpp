#include <winsock2.h>

// It needs winsock2.h first.
#include <iphlpapi.h>

#include "net/cards.hpp"

namespace mangala::net {

std::vector<Card> network_cards() {
  ULONG bytes = 0;
  GetAdaptersInfo(nullptr, &bytes);
  std::vector<IP_ADAPTER_INFO> room(bytes / sizeof(IP_ADAPTER_INFO) + 1);
  if (GetAdaptersInfo(room.data(), &bytes) != ERROR_SUCCESS) {
    return {};
  }
  std::vector<Card> cards;
  for (const IP_ADAPTER_INFO* each = room.data(); each != nullptr; each = each->Next) {
    const std::string address = each->IpAddressList.IpAddress.String;
    const std::string gateway = each->GatewayList.IpAddress.String;
    if (address != "0.0.0.0") {
      cards.push_back({each->Description, address, gateway.empty() || gateway == "0.0.0.0"});
    }
  }
  return cards;
}

}  // namespace mangala::net
