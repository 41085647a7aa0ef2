#pragma once

#include <string>
#include <string_view>

namespace mangala {

struct Recoded {
  /// With a stand-in for each byte that could not be read.
  std::string bytes;
  bool is_whole = true;
};

/// Takes any name that iconv knows, or on Windows a code page's. Throws Error for others.
Recoded recoded_to_utf8(std::string_view bytes, const std::string& encoding);

/// Little-endian, as Windows has it.
std::string as_utf16(std::string_view utf8);

/// Throws Error unless all the bytes are text in this encoding.
std::string decoded(std::string_view bytes, const std::string& encoding);

}  // namespace mangala
