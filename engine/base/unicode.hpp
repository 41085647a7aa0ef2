#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace mangala {

/// Turns a text file into UTF-8 without a byte-order mark. It may be UTF-8, UTF-16, or
/// Windows-1254, which is what Notepad calls ANSI on a Turkish PC. Throws Error if it is damaged.
std::string decode_text_file(std::string_view bytes);

/// Little-endian, as Windows has it.
std::string as_utf16(std::string_view utf8);

constexpr bool continues_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

std::size_t count_characters(std::string_view utf8);

/// At most `characters` characters, with an ellipsis where the text was cut.
std::string shortened(std::string_view utf8, std::size_t characters);

std::string_view trimmed(std::string_view text);

/// Lower-cases A to Z alone, whatever the locale.
std::string ascii_lower(std::string_view text);

}  // namespace mangala
