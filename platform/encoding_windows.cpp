#include <windows.h>

#include <cstring>

#include "base/unicode.hpp"
#include "i18n/message.hpp"
#include "platform/convert_windows.hpp"
#include "platform/encoding.hpp"
#include "rules/notation.hpp"

// Debian 12 has no iconv for Windows, whose own converter knows code pages by number.

namespace mangala {
namespace {

/// 0 if the name is not known.
UINT code_page_named(const std::string& name) {
  for (const auto& [start, first] : {std::pair{"windows-", 0}, {"cp", 0}, {"iso-8859-", 28590}}) {
    if (name.starts_with(start)) {
      const std::optional<int> number = parse_count(name.substr(std::strlen(start)));
      return number ? static_cast<UINT>(first + *number) : 0;
    }
  }
  return name == "utf-8" ? CP_UTF8 : 0;
}

Recoded from_utf16(std::string_view bytes, bool big_endian) {
  std::wstring wide(bytes.size() / 2, L'\0');
  std::memcpy(wide.data(), bytes.data(), wide.size() * 2);
  for (wchar_t& unit : wide) {
    unit = big_endian ? _byteswap_ushort(unit) : unit;
  }
  std::string text = to_utf8(wide);
  const bool is_whole = bytes.size() % 2 == 0 && to_utf16(text) == wide;
  return {std::move(text), is_whole};
}

}  // namespace

Recoded recoded_to_utf8(std::string_view bytes, const std::string& encoding) {
  const std::string name = ascii_lower(encoding);
  if (name == "utf-16" || name == "utf-16le" || name == "utf-16be") {
    return from_utf16(bytes, name == "utf-16be" || bytes.starts_with("\xFE\xFF"));
  }
  const UINT page = code_page_named(name);
  if (IsValidCodePage(page) == 0) {
    throw Error(msg("file.unknown-encoding").with("encoding", encoding));
  }
  const int size = static_cast<int>(bytes.size());
  std::wstring wide(bytes.size(), L'\0');
  wide.resize(MultiByteToWideChar(page, 0, bytes.data(), size, wide.data(), size));
  return {to_utf8(wide), bytes.empty() || MultiByteToWideChar(page, MB_ERR_INVALID_CHARS,
                                                              bytes.data(), size, nullptr, 0) > 0};
}

std::string as_utf16(std::string_view utf8) {
  const std::wstring wide = to_utf16(utf8);
  return {reinterpret_cast<const char*>(wide.data()), wide.size() * 2};
}

}  // namespace mangala
