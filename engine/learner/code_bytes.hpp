#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "learner/submission.hpp"

namespace mangala {

/// The bytes that a result code spells, with their checksum.
std::string to_code_bytes(const Submission& submission);
std::string with_code_checksum(std::string bytes);
/// Empty if the bytes are damaged.
std::optional<Submission> from_code_bytes(std::string_view bytes, int version);

/// The name that damaged bytes start with; empty if the damage reaches it.
std::string name_in_code_bytes(std::string_view bytes);

}  // namespace mangala
