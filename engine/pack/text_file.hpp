#pragma once

#include <string_view>

#include "i18n/message.hpp"

namespace mangala {

/// Says where the bytes stop being UTF-8 text, and what to do. Empty if they never do.
Message objection_to_encoding(std::string_view bytes);

/// A text file without its byte-order mark. Throws Error unless it is UTF-8.
std::string_view utf8_text(std::string_view bytes);

}  // namespace mangala
