#pragma once

#include <string>
#include <string_view>

namespace mangala {

/// Joins each accent that was stored as a separate mark, as macOS does, to its letter. This is
/// Unicode's composition for the letters up to U+017F, whose full tables would not fit a web page.
std::string with_joined_accents(std::string_view utf8);

}  // namespace mangala
