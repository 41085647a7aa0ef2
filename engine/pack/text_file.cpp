#include "pack/text_file.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace mangala {

Message objection_to_encoding(std::string_view bytes) {
  // English in UTF-16 would pass for UTF-8, but for its zeros.
  const std::string_view good = bytes.substr(0, valid_length(bytes.substr(0, bytes.find('\0'))));
  if (good.size() == bytes.size()) {
    return {};
  }
  return msg("file.not-utf8").with("line", 1 + std::count(good.begin(), good.end(), '\n'));
}

std::string_view utf8_text(std::string_view bytes) {
  if (const Message objection = objection_to_encoding(bytes); !objection.empty()) {
    throw Error(objection);
  }
  constexpr std::string_view mark = "\uFEFF";
  return bytes.substr(bytes.starts_with(mark) ? mark.size() : 0);
}

}  // namespace mangala
