#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "results/submission.hpp"

namespace mangala {

/// The bytes that a result code spells, with their checksum.
std::string to_code_bytes(const Submission& submission);
std::string with_code_checksum(std::string bytes);
/// Empty if the bytes are damaged.
std::optional<Submission> from_code_bytes(std::string_view bytes);
/// The name that damaged bytes start with; empty if the damage reaches it.
std::string name_in_code_bytes(std::string_view bytes);

// What a code keeps of a step's address and fingerprint: four hexadecimal digits of each.
std::string short_address(std::string_view address);
std::string short_fingerprint(std::string_view fingerprint);

}  // namespace mangala
