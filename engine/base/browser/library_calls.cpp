#include "base/library_calls.hpp"

#include <emscripten/val.h>

#include <clocale>
#include <cwchar>

namespace mangala {
namespace {

using emscripten::val;

val as_array(std::string_view bytes) {
  return val(emscripten::typed_memory_view(bytes.size(),
                                           reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

/// A decoder drops a byte-order mark at the start, so the text goes behind a space.
template <typename... Arguments>
std::string string_method(std::string_view utf8, const char* name, Arguments... arguments) {
  static const val decoder = val::global("TextDecoder").new_();
  const val text = decoder.call<val>("decode", as_array(std::string(" ").append(utf8)));
  return text.call<std::string>(name, val(arguments)...).substr(1);
}

}  // namespace

// This runs for every letter, so it is the C library's work and not a call into JavaScript.
Character first_character(std::string_view utf8) {
  [[maybe_unused]] static const char* const locale = std::setlocale(LC_CTYPE, "C.UTF-8");
  std::mbstate_t state{};
  wchar_t code = 0;
  const std::size_t size = std::mbrtowc(&code, utf8.data(), utf8.size(), &state);
  if (size > utf8.size()) {
    return {utf8.substr(0, 1)};
  }
  return {utf8.substr(0, size == 0 ? 1 : size), static_cast<char32_t>(code)};
}

std::string as_nfc(std::string_view utf8) {
  return string_method(utf8, "normalize", "NFC");
}

std::string as_nfd(std::string_view utf8) {
  return string_method(utf8, "normalize", "NFD");
}

std::string unicode_lower(std::string_view utf8) {
  return string_method(utf8, "toLowerCase");
}

std::uint32_t crc32_of(std::string_view bytes) {
  return static_cast<std::uint32_t>(
      val::global("pako").call<std::int32_t>("crc32", 0, as_array(bytes), bytes.size(), 0));
}

}  // namespace mangala
