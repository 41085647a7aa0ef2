#pragma once

#include <string>
#include <string_view>

namespace mangala {

struct StrictJson {
  /// Every byte is where it was, so a place in this text is the same place in the file.
  std::string text;
  bool had_comments = false;
};

/// Turns into spaces what people and chats add to JSON: comments, a comma after the last item,
/// no-break spaces between the values, and a Markdown code fence.
StrictJson make_strict(std::string_view utf8);

}  // namespace mangala
