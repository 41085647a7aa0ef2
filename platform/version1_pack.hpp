#pragma once

#include <string>

namespace mangala {

/// The first release guessed a pack's encoding, and kept the bytes in its library as they came.
/// This repeats its guess, for those stored copies alone, and gives UTF-8.
std::string stored_pack_in_utf8(std::string bytes);

}  // namespace mangala
