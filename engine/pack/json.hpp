#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "pack/problem.hpp"

namespace mangala {

/// Keeps keys in the order of the file.
using Json = nlohmann::ordered_json;

/// Reads a user's JSON file within the format's limits. Bad syntax, a limit and a duplicate key
/// each add an error; after the first two the result is discarded (`is_discarded()`).
Json parse_json(std::string_view bytes, Problems& problems);

/// JSON for people and for diffs: two spaces, short things on one line, a newline at the end.
/// The layout depends on structure alone, so changing a word changes one line.
std::string tidy_json(const Json& value);

/// One line. Bytes that are not UTF-8 become U+FFFD.
std::string compact_json(const Json& value);

/// The text in quotation marks, escaped.
std::string json_string(std::string_view text);

/// `/key`, escaped for a JSON pointer.
std::string pointer_to(std::string_view key);

}  // namespace mangala
