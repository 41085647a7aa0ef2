#include "base/library_calls.hpp"

#include <md4c.h>
#include <stb_image.h>
#include <utf8proc.h>
#include <zlib.h>

#include <cstdlib>
#include <memory>

extern "C" {
#include <b64/cdecode.h>
#include <b64/cencode.h>
}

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

int append_to(void* line, std::string_view more) {
  static_cast<std::string*>(line)->append(more);
  return 0;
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

std::string with_emphasis_named(const std::string& line) {
  const auto pass = [](MD_BLOCKTYPE, void*, void*) {
    return 0;
  };
  const MD_PARSER parser{
      .enter_block = pass,
      .leave_block = pass,
      .enter_span = [](MD_SPANTYPE span, void*,
                       void* named) { return append_to(named, span == MD_SPAN_EM ? "i" : "bb"); },
      .leave_span = [](MD_SPANTYPE span, void*,
                       void* named) { return append_to(named, span == MD_SPAN_EM ? "I" : "BB"); },
      .text =
          [](MD_TEXTTYPE, const MD_CHAR* text, MD_SIZE size, void* named) {
            return append_to(named, {text, size});
          }};
  std::string named;
  md_parse(line.data(), static_cast<MD_SIZE>(line.size()), &parser, &named);
  return named;
}

std::string to_base64(std::string_view bytes) {
  std::string digits(2 * bytes.size() + 8, '\0');
  base64_encodestate state;
  base64_init_encodestate(&state);
  int size =
      base64_encode_block(bytes.data(), static_cast<int>(bytes.size()), digits.data(), &state);
  size += base64_encode_blockend(digits.data() + size, &state);
  digits.resize(static_cast<std::size_t>(size));
  std::erase(digits, '\n');
  return digits;
}

std::string from_base64(std::string_view digits) {
  std::string bytes(digits.size() + 1, '\0');
  base64_decodestate state;
  base64_init_decodestate(&state);
  bytes.resize(static_cast<std::size_t>(
      base64_decode_block(digits.data(), static_cast<int>(digits.size()), bytes.data(), &state)));
  return bytes;
}

std::optional<PixelSize> size_in_header(std::string_view file) {
  PixelSize size;
  const int is_read = stbi_info_from_memory(unsigned_bytes(file), static_cast<int>(file.size()),
                                            &size.width, &size.height, nullptr);
  return is_read != 0 ? std::optional(size) : std::nullopt;
}

bool is_whole_image(std::string_view file) {
  PixelSize size;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> grey(
      stbi_load_from_memory(unsigned_bytes(file), static_cast<int>(file.size()), &size.width,
                            &size.height, nullptr, 1),
      stbi_image_free);
  return grey != nullptr;
}

}  // namespace mangala
