#pragma once

#include <string>
#include <vector>

namespace mangala::net {

struct Card {
  std::string name;
  /// IPv4, with dots.
  std::string address;
  /// A bridge or tunnel that programs made, which no phone is likely to be on.
  bool is_virtual = false;
};

/// This computer's network cards that are connected, without the loopback.
std::vector<Card> network_cards();

}  // namespace mangala::net
