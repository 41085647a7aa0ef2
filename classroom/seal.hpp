#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Each export ends with a comment that holds a hash of all before it. That tells an export, which
// can be made again, from a file that somebody else made or has edited.
namespace mangala {

inline constexpr std::size_t seal_size = 30;

/// Puts the seal, between `opening` and `closing`, before the last `ending` of the file.
void add_seal(std::string& bytes, std::string_view ending, std::string_view opening,
              std::string_view closing);

bool is_sealed(std::string_view bytes);

}  // namespace mangala
