#pragma once

#include <string>
#include <string_view>

namespace mangala {

/// Turns into spaces what people and chats add to JSON, and the parser does not take: a comma after
/// the last item, no-break spaces between the values, and a Markdown code fence. Comments stay, and
/// so does the place of every byte.
std::string without_extras(std::string_view utf8);

}  // namespace mangala
