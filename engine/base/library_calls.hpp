#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// What native/ asks of utf8proc and zlib, and browser/ of the browser, since Unicode's tables would
// not fit a web page. Ids and result codes travel between the two, so they must agree.

namespace mangala {

inline constexpr char32_t no_character = 0x110000;

/// One code point. A byte that is not UTF-8 stands alone, as `no_character`.
struct Character {
  std::string_view bytes;
  char32_t code = no_character;
};

/// The text must not be empty.
Character first_character(std::string_view utf8);

// Each of these needs valid UTF-8.
std::string as_nfc(std::string_view utf8);
std::string as_nfd(std::string_view utf8);
std::string unicode_lower(std::string_view utf8);

std::uint32_t crc32_of(std::string_view bytes);

}  // namespace mangala
