#include "classroom/user_file.hpp"

#include "classroom/lists/zip.hpp"
#include "pack/limits.hpp"
#include "pack/text_file.hpp"
#include "platform/encoding.hpp"

namespace mangala {

bool starts_as_old_office_file(std::string_view bytes) {
  return bytes.starts_with("\xD0\xCF\x11\xE0");
}

Message objection_to_binary(std::string_view bytes) {
  if (starts_as_zip(bytes) || starts_as_old_office_file(bytes)) {
    return msg("result.packed");
  }
  // Text in UTF-16 or UTF-32 has zeros too, but not four in a row.
  const bool has_zeros = bytes.substr(0, 4096).find(std::string(4, '\0')) != std::string_view::npos;
  const bool is_other = bytes.starts_with("%PDF") || bytes.starts_with("\xFF\xD8\xFF") ||
                        bytes.starts_with("\x89PNG");
  return has_zeros || is_other ? msg("result.not-text") : Message();
}

bool needs_encoding(std::string_view bytes) {
  return bytes.size() <= limits::file_bytes && objection_to_binary(bytes).empty() &&
         !objection_to_encoding(bytes).empty();
}

std::string ascii_part(std::string bytes) {
  std::erase_if(bytes, [](unsigned char byte) { return byte == 0 || byte > 0x7F; });
  return bytes;
}

Decoder decoder_for(const std::string& encoding) {
  if (encoding.empty()) {
    return {};
  }
  return [encoding](std::string_view bytes) {
    return decoded(bytes, encoding);
  };
}

std::string in_utf8(std::string bytes, const Decoder& decoder) {
  return decoder && needs_encoding(bytes) ? decoder(bytes) : std::move(bytes);
}

}  // namespace mangala
