#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/library_calls.hpp"

namespace mangala {

/// Removes the first character from a text that is not empty.
Character take_character(std::string_view& utf8);

/// How many bytes at the start are UTF-8.
std::size_t valid_length(std::string_view bytes);

std::size_t count_characters(std::string_view utf8);

/// At most `characters` characters, with an ellipsis where the text was cut.
std::string shortened(std::string_view utf8, std::size_t characters);

std::string_view trimmed(std::string_view text);

// These change the 26 English letters alone, whatever the locale.
std::string ascii_lower(std::string_view text);
std::string ascii_upper(std::string_view text);

}  // namespace mangala
