#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "live/protocol.hpp"

namespace mangala::live {

inline constexpr std::size_t wrong_codes_a_minute = 10;
/// From all addresses. After so many, each address has one try a minute.
inline constexpr std::size_t wrong_codes_of_all = 100;

/// Checks codes, and makes an address that guesses wait.
class Doorman {
 public:
  std::optional<Refusal> check(const std::string& peer, const std::string& given,
                               const std::string& code, std::int64_t now);

 private:
  /// By address, then by code: a whole class behind one router may try last week's.
  std::map<std::string, std::map<std::string, std::int64_t>> wrong_;
};

}  // namespace mangala::live
