#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace mangala::editor {

enum class Formatting : std::uint8_t { Bold, Italic, List };

/// What is in a text field, and the bytes that are selected.
struct Typing {
  std::string words;
  std::size_t from = 0;
  std::size_t to = 0;

  bool operator==(const Typing&) const = default;
};

/// Puts the Markdown for it on the selection, or else on the word or line at the caret; or takes it
/// off, if it is there.
Typing toggled(Typing typing, Formatting formatting);

}  // namespace mangala::editor
