#include "platform/encoding.hpp"

#include "i18n/message.hpp"

namespace mangala {

std::string decoded(std::string_view bytes, const std::string& encoding) {
  Recoded text = recoded_to_utf8(bytes, encoding);
  if (!text.is_whole || text.bytes.find('\0') != std::string::npos) {
    throw Error(msg("file.wrong-encoding").with("encoding", encoding));
  }
  return std::move(text.bytes);
}

}  // namespace mangala
