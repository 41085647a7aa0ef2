#include "base/library_calls.hpp"

#include <utf8proc.h>
#include <zlib.h>

#include <cstdlib>
#include <memory>

namespace mangala {
namespace {

const utf8proc_uint8_t* unsigned_bytes(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::string mapped_text(std::string_view utf8, utf8proc_option_t form,
                        utf8proc_custom_func change = nullptr) {
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map_custom(unsigned_bytes(utf8), std::ssize(utf8), &bytes, form, change, nullptr);
  const std::unique_ptr<void, decltype(&std::free)> owner(bytes, std::free);
  return size < 0 ? std::string(utf8) : std::string(bytes, bytes + size);
}

}  // namespace

Character first_character(std::string_view utf8) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t size = utf8proc_iterate(unsigned_bytes(utf8), std::ssize(utf8), &code);
  if (size < 0) {
    return {utf8.substr(0, 1)};
  }
  return {utf8.substr(0, static_cast<std::size_t>(size)), static_cast<char32_t>(code)};
}

std::string as_nfc(std::string_view utf8) {
  return mapped_text(utf8, static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE));
}

std::string as_nfd(std::string_view utf8) {
  return mapped_text(utf8, UTF8PROC_DECOMPOSE);
}

std::string unicode_lower(std::string_view utf8) {
  return mapped_text(utf8, {},
                     [](utf8proc_int32_t code, void* /*data*/) { return utf8proc_tolower(code); });
}

std::uint32_t crc32_of(std::string_view bytes) {
  return static_cast<std::uint32_t>(crc32_z(0, unsigned_bytes(bytes), bytes.size()));
}

}  // namespace mangala
