#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

#include "i18n/message.hpp"
#include "platform/encoding.hpp"

namespace mangala {
namespace {

Recoded recoded(std::string_view bytes, const std::string& from, const std::string& to) {
  iconv_t opened = iconv_open(to.c_str(), from.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw Error(msg("file.unknown-encoding").with("encoding", from));
  }
  const std::unique_ptr<void, decltype(&iconv_close)> converter(opened, iconv_close);
  Recoded result;
  std::string input(bytes);
  char* next = input.data();
  std::size_t left = input.size();
  std::array<char, 4096> chunk{};
  for (bool flushed = false; !flushed;) {
    // Some encodings hold a letter back until they are told that no accent follows.
    flushed = left == 0;
    char* end = chunk.data();
    std::size_t room = chunk.size();
    const bool failed =
        iconv(opened, flushed ? nullptr : &next, &left, &end, &room) == SIZE_MAX && errno != E2BIG;
    result.bytes.append(chunk.data(), end);
    if (failed && left > 0) {
      result.bytes += '?';
      result.is_whole = false;
      ++next;
      --left;
    }
  }
  return result;
}

}  // namespace

Recoded recoded_to_utf8(std::string_view bytes, const std::string& encoding) {
  return recoded(bytes, encoding, "UTF-8");
}

std::string as_utf16(std::string_view utf8) {
  return recoded(utf8, "UTF-8", "UTF-16LE").bytes;
}

}  // namespace mangala
