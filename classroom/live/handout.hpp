#pragma once

#include <string>

#include "live/protocol.hpp"

namespace mangala::live {

/// What devices are given of a pack: the lessons of practice, and a test only while the class is
/// on it.
struct Handout {
  std::string edition;
  /// The whole `Lessons` message.
  Shared<std::string> message;
};

Handout make_handout(const Shared<Pack>& pack, const Setting& setting);

}  // namespace mangala::live
