#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "mangala/rules.hpp"

namespace mangala {

/// 0 to 9 are South's store and pits, and 10 to 19 North's.
Hole coded_hole(unsigned code);
unsigned hole_code(Hole hole);

/// Reads the bytes that a result code spells. Once it has met bytes that no player writes, it gives
/// only zeros and is `at_end`.
class CodeReader {
 public:
  explicit CodeReader(std::string_view bytes) : rest_(bytes) {}

  [[nodiscard]] bool at_end() const { return rest_.empty(); }
  [[nodiscard]] bool damaged() const { return damaged_; }
  void require(bool sound);

  /// High byte first.
  std::uint64_t number(std::size_t size);
  /// Seven bits to a byte, low ones first. The top bit says that more follow.
  std::uint64_t short_number();
  /// Hexadecimal, two to a byte.
  std::string digits(std::size_t count);
  /// Up to a zero.
  std::string text();

 private:
  std::string_view rest_;
  bool damaged_ = false;
};

}  // namespace mangala
