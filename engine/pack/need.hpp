#pragma once

#include <cstdint>
#include <string_view>
#include <utility>

#include "pack/fields.hpp"

// For the files that only the programs write, where the first fault ends the reading.

namespace mangala {

/// The largest whole number that every JSON reader keeps exactly.
inline constexpr std::int64_t largest_exact_number = (std::int64_t{1} << 53U) - 1;

/// Throws Unusable if the key is missing or unusable, or an earlier one was.
template <typename Read>
auto need(Fields& fields, std::string_view key, Read read) {
  auto value = fields.required(key, read);
  fields.require_all_usable();
  if (!value) {
    throw Unusable();
  }
  return std::move(*value);
}

}  // namespace mangala
