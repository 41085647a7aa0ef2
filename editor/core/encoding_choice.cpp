#include "editor/core/encoding_choice.hpp"

#include <algorithm>
#include <utility>

#include "base/letters.hpp"
#include "base/unicode.hpp"
#include "platform/encoding.hpp"

namespace mangala::editor {
namespace {

Message telling_lines(std::string_view text) {
  constexpr std::size_t most_lines = 5;
  constexpr std::size_t line_length = 60;
  constexpr std::ptrdiff_t lead_in = 24;
  const auto is_telling = [](char byte) {
    return static_cast<unsigned char>(byte) > 0x7F;
  };
  std::vector<Message> lines;
  for (std::string_view line : split_at(text, "\r\n")) {
    const std::ptrdiff_t at = std::find_if(line.begin(), line.end(), is_telling) - line.begin();
    if (at < std::ssize(line) && lines.size() < most_lines) {
      line.remove_prefix(static_cast<std::size_t>(at - std::min(at, lead_in)));
      lines.push_back(Message::literal(on_one_line(shortened(line, line_length))));
    }
  }
  return lines.empty() ? Message::literal(on_one_line(shortened(text, line_length)))
                       : Message::joined(std::move(lines), "\n");
}

}  // namespace

EncodingChoice::EncodingChoice(std::string bytes, Then then)
    : bytes_(std::move(bytes)), then_(std::move(then)) {
  choose(offered_encodings.front());
}

void EncodingChoice::choose(std::string encoding) {
  encoding_ = std::move(encoding);
  try {
    preview_ = telling_lines(decoded(bytes_, encoding_));
    fits_ = true;
  } catch (const Error& error) {
    preview_ = message_of(error);
    fits_ = false;
  }
}

}  // namespace mangala::editor
