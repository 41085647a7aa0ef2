#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// From the system's secure random source.

namespace mangala::net {

/// Two hexadecimal digits for each byte.
std::string random_hex(std::size_t bytes);
std::string random_digits(std::size_t count);

/// What to keep and compare in place of a secret.
std::string digest_of(std::string_view secret);

}  // namespace mangala::net
