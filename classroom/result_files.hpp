#pragma once

#include <atomic>
#include <cstddef>
#include <filesystem>
#include <vector>

#include "classroom/inbox.hpp"
#include "classroom/user_file.hpp"

namespace mangala {

inline constexpr std::size_t most_files_in_folder = 5000;

/// Adds a file, or the files in and under a folder apart from those in `passed_over`. What cannot
/// be read becomes a remark.
void add_result_files(Inbox& inbox, const std::filesystem::path& path, const Decoder& decoder,
                      const std::vector<std::filesystem::path>& passed_over = {},
                      const std::atomic<bool>* cancel = nullptr);

/// Throws Error, which names the file.
std::vector<Pupil> load_class_list(const std::filesystem::path& file, const Decoder& decoder = {});

bool is_among(const std::filesystem::path& file, const std::vector<std::filesystem::path>& files);

}  // namespace mangala
