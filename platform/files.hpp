#pragma once

#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "pack/limits.hpp"
#include "pack/model.hpp"

namespace mangala {

/// Why the system refused, in words that follow a colon.
Message describe_cause(std::error_code code);

// Each of these throws Error, which names the file and the cause.

/// Stops a little past `enough` bytes, so that a reader can tell that there were too many.
std::string read_file(const std::filesystem::path& path, std::size_t enough = limits::file_bytes);

/// Replaces the file in one step once the new bytes are safely on disk. A failure or a kill leaves
/// the old file as it was, and the next save in that folder clears away what a kill left. A pipe
/// or a device is simply written to.
void write_file_atomically(const std::filesystem::path& path, std::string_view bytes);
/// The same, for a file that is too large to put together in memory.
void write_pieces_atomically(const std::filesystem::path& path,
                             std::initializer_list<std::string_view> pieces);

/// For long work, to learn at its start what a save at its end would most likely say.
void require_writable(const std::filesystem::path& path);

void create_folder(const std::filesystem::path& path);
void remove_file(const std::filesystem::path& path);

Pack load_pack_file(const std::filesystem::path& path);

/// The `.json` files directly inside a folder, by name; none if the folder is missing.
std::vector<std::filesystem::path> json_files_in(const std::filesystem::path& folder);

}  // namespace mangala
