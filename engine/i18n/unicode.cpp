#include "base/unicode.hpp"

#include <algorithm>
#include <array>

#include "i18n/message.hpp"

namespace mangala {
namespace {

char32_t byte_at(std::string_view bytes, std::size_t index) {
  return static_cast<unsigned char>(bytes[index]);
}

void append_utf8(std::string& out, char32_t code) {
  if (code < 0x80) {
    out += static_cast<char>(code);
    return;
  }
  const unsigned tail = code < 0x800 ? 1 : (code < 0x10000 ? 2 : 3);
  constexpr std::array<char32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
  out += static_cast<char>(lead.at(tail) | (code >> (6 * tail)));
  for (unsigned index = tail; index-- > 0;) {
    out += static_cast<char>(0x80U | ((code >> (6 * index)) & 0x3FU));
  }
}

/// The length of the UTF-8 character that starts the text, or 0 if none does.
std::size_t utf8_length(std::string_view bytes) {
  const char32_t lead = byte_at(bytes, 0);
  if (lead < 0x80) {
    return 1;
  }
  const std::size_t length = lead < 0xE0 ? 2 : (lead < 0xF0 ? 3 : 4);
  if (lead < 0xC2 || lead > 0xF4 || bytes.size() < length) {
    return 0;
  }
  const std::string_view tail = bytes.substr(1, length - 1);
  return std::all_of(tail.begin(), tail.end(), continues_character) ? length : 0;
}

char32_t code_of(std::string_view character) {
  const char32_t lead_bits = character.size() == 1 ? 0x7FU : 0x7FU >> character.size();
  char32_t code = byte_at(character, 0) & lead_bits;
  for (std::size_t index = 1; index < character.size(); ++index) {
    code = (code << 6U) | (byte_at(character, index) & 0x3FU);
  }
  return code;
}

void append_utf16_unit(std::string& out, char32_t unit) {
  out += static_cast<char>(unit & 0xFFU);
  out += static_cast<char>(unit >> 8U);
}

/// A damaged UTF-8 file has more accented letters that decode than bytes that do not. It must not
/// be read as Windows-1254, which would garble it in silence.
bool looks_like_utf8(std::string_view bytes) {
  std::size_t decoded = 0;
  std::size_t broken = 0;
  while (!bytes.empty()) {
    const std::size_t length = utf8_length(bytes);
    decoded += length > 1 ? 1 : 0;
    broken += length == 0 ? 1 : 0;
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return decoded >= broken;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit_at = [&](std::size_t index) {
    if (index + 1 >= bytes.size()) {
      throw Error(msg("file.damaged-utf16"));
    }
    const char32_t first = byte_at(bytes, index);
    const char32_t second = byte_at(bytes, index + 1);
    return big_endian ? (first << 8U) | second : (second << 8U) | first;
  };
  std::string out;
  for (std::size_t index = 0; index < bytes.size(); index += 2) {
    char32_t code = unit_at(index);
    if (code >= 0xD800 && code < 0xE000) {
      index += 2;
      const char32_t low = unit_at(index);
      if (code >= 0xDC00 || low < 0xDC00 || low >= 0xE000) {
        throw Error(msg("file.damaged-utf16"));
      }
      code = 0x10000 + ((code - 0xD800) << 10U) + (low - 0xDC00);
    }
    append_utf8(out, code);
  }
  return out;
}

std::string from_windows_1254(std::string_view bytes) {
  constexpr std::u32string_view from_0x80 = U"€�‚ƒ„…†‡ˆ‰Š‹Œ����‘’“”•–—˜™š›œ��Ÿ";
  constexpr std::u32string_view latin1_letters = U"ÐÝÞðýþ";
  constexpr std::u32string_view turkish_letters = U"ĞİŞğış";
  std::string out;
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    char32_t code = byte_at(bytes, index);
    if (code >= 0x80 && code < 0xA0) {
      code = from_0x80[code - 0x80];
    } else if (const std::size_t at = latin1_letters.find(code); at != std::u32string_view::npos) {
      code = turkish_letters[at];
    }
    append_utf8(out, code);
  }
  return out;
}

}  // namespace

std::string decode_text_file(std::string_view bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) {
    return std::string(bytes.substr(3));
  }
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    return from_utf16(bytes.substr(2), bytes.front() == '\xFE');
  }
  if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
    return from_utf16(bytes, bytes[0] == '\0');
  }
  return looks_like_utf8(bytes) ? std::string(bytes) : from_windows_1254(bytes);
}

std::string as_utf16(std::string_view utf8) {
  std::string bytes;
  while (!utf8.empty()) {
    const std::size_t length = utf8_length(utf8);
    char32_t code = length == 0 ? U'\uFFFD' : code_of(utf8.substr(0, length));
    if (code >= 0x10000) {
      append_utf16_unit(bytes, 0xD800 + ((code - 0x10000) >> 10U));
      code = 0xDC00 + (code & 0x3FFU);
    }
    append_utf16_unit(bytes, code);
    utf8.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return bytes;
}

std::size_t count_characters(std::string_view utf8) {
  const auto tails = std::count_if(utf8.begin(), utf8.end(), continues_character);
  return utf8.size() - static_cast<std::size_t>(tails);
}

std::string shortened(std::string_view utf8, std::size_t characters) {
  std::size_t seen = 0;
  for (std::size_t index = 0; index < utf8.size(); ++index) {
    if (!continues_character(utf8[index]) && seen++ == characters) {
      return std::string(utf8.substr(0, index)) + "…";
    }
  }
  return std::string(utf8);
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) {
    return {};
  }
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') {
      letter = static_cast<char>(letter - 'A' + 'a');
    }
  }
  return lower;
}

}  // namespace mangala
