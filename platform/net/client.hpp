#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "live/link.hpp"

namespace mangala::net {

/// Opens a WebSocket to `192.168.1.5:8640` on a thread of its own, which calls `wake` whenever the
/// link has news. No name is looked up, since that could not be broken off.
std::unique_ptr<live::Link> dial(const std::string& address, std::string_view path,
                                 std::function<void()> wake);

}  // namespace mangala::net
