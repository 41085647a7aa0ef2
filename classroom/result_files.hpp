#pragma once

#include <atomic>
#include <cstddef>
#include <filesystem>
#include <vector>

#include "classroom/inbox.hpp"
#include "classroom/user_file.hpp"

namespace mangala {

inline constexpr std::size_t most_files_in_folder = 5000;

/// For a zip together with the zips inside it.
namespace zip_limits {
inline constexpr std::size_t files = 10'000;
/// Pictures and recordings are not unpacked, and do not count.
inline constexpr std::size_t megabytes = 100;
inline constexpr std::size_t levels = 3;
}  // namespace zip_limits

/// Adds a file or a zip, or the files in and under a folder apart from those in `passed_over`. What
/// cannot be read becomes a remark.
void add_result_files(Inbox& inbox, const std::filesystem::path& path, const Decoder& decoder,
                      const std::vector<std::filesystem::path>& passed_over = {},
                      const std::atomic<bool>* cancel = nullptr);

/// The same for what a file would hold.
void add_result_bytes(Inbox& inbox, const std::string& name, std::string bytes,
                      const Decoder& decoder);

bool is_among(const std::filesystem::path& file, const std::vector<std::filesystem::path>& files);

}  // namespace mangala
