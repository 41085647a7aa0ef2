#include "base/library_calls.hpp"

#include <emscripten/val.h>

#include <clocale>
#include <cwchar>

// A browser tells a picture's size only later, and a layout needs it now. The linker keeps only
// the reading of headers.
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_FAILURE_STRINGS
#include <stb_image.h>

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

std::string with_emphasis_named(const std::string& line) {
  return val::global("withEmphasisNamed")(line).as<std::string>();
}

std::string from_base64(std::string_view digits) {
  return val::global("fromBase64")(std::string(digits)).as<std::string>();
}

std::optional<PixelSize> size_in_header(std::string_view file) {
  PixelSize size;
  const int is_read =
      stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(file.data()),
                            static_cast<int>(file.size()), &size.width, &size.height, nullptr);
  return is_read != 0 ? std::optional(size) : std::nullopt;
}

bool is_whole_image(std::string_view /*file*/) {
  return true;
}

}  // namespace mangala
