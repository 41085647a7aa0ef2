#pragma once

#include <string>
#include <string_view>

namespace mangala {

/// Sixteen hexadecimal digits that are the same on every machine and in every release.
std::string stable_hash(std::string_view text);

}  // namespace mangala
