#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What native/ asks of Debian's libraries, and browser/ of the browser, since they would not fit a
// web page. Ids and result codes travel between the two, so they must agree.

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

/// Takes a line of Markdown made of `a`, `*` and spaces, with an `a` at each end. The stars that
/// open and close italics become `i` and `I`, and those of bold `b` and `B`.
std::string with_emphasis_named(const std::string& line);

/// For native programs only.
std::string to_base64(std::string_view bytes);

std::string from_base64(std::string_view digits);

struct PixelSize {
  int width = 0;
  int height = 0;
};

/// From the header of a PNG or JPEG file, with nothing decoded.
std::optional<PixelSize> size_in_header(std::string_view file);
/// Decodes the file. A browser cannot say at once, and takes it on trust.
bool is_whole_image(std::string_view file);

}  // namespace mangala
