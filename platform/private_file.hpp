#pragma once

#include <filesystem>
#include <string_view>

// Files that only their owner can read, from the moment that they are made. On Windows a file has
// the access list of its folder instead.

namespace mangala {

/// As `write_file_atomically`.
void write_private_file(const std::filesystem::path& path, std::string_view bytes);
/// An empty one, unless the file exists. Throws Error.
void create_private_file(const std::filesystem::path& path);
void make_private(const std::filesystem::path& path);

}  // namespace mangala
