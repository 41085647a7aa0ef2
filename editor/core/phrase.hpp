#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "i18n/message.hpp"

namespace mangala::editor {

/// The editor's own translation with this name.
inline Message phrase(std::string_view name) {
  return msg(std::string("editor.").append(name));
}

/// The number by which people know the item at this index.
inline std::int64_t ordinal(std::size_t index) {
  return static_cast<std::int64_t>(index) + 1;
}

}  // namespace mangala::editor
