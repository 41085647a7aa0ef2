#include "platform/version1_pack.hpp"

#include "base/unicode.hpp"
#include "pack/text_file.hpp"
#include "platform/encoding.hpp"

namespace mangala {
namespace {

const char* guessed_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0')) {
    return "UTF-16BE";
  }
  if (bytes.starts_with("\xFF\xFE") || bytes.find('\0') == 1) {
    return "UTF-16LE";
  }
  // UTF-8 opened even with stray bytes in its comments.
  std::ptrdiff_t lead = 0;
  for (std::string_view rest = bytes; !rest.empty();) {
    const Character character = take_character(rest);
    lead += character.bytes.size() > 1 ? 1 : 0;
    lead -= character.code == no_character ? 1 : 0;
  }
  return lead >= 0 || bytes.starts_with("\uFEFF") ? "UTF-8" : "WINDOWS-1254";
}

}  // namespace

std::string stored_pack_in_utf8(std::string bytes) {
  if (objection_to_encoding(bytes).empty()) {
    return bytes;
  }
  return recoded_to_utf8(bytes, guessed_encoding(bytes)).bytes;
}

}  // namespace mangala
