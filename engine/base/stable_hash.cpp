#include "base/stable_hash.hpp"

#include <cstdint>

namespace mangala {

std::string stable_hash(std::string_view text) {
  // FNV-1a, 64 bits.
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char byte : text) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  }
  std::string digits(16, '0');
  for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, hash >>= 4U) {
    *digit = "0123456789abcdef"[hash & 0xFU];
  }
  return digits;
}

}  // namespace mangala
