#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

// What reading and saving need of the operating system. The calls that return no code set errno.
namespace mangala::file_calls {

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

std::FILE* open_to_read(const std::filesystem::path& path);
/// Fails if the file exists.
std::FILE* create_new(const std::filesystem::path& path);
bool flush_to_disk(std::FILE* file);
bool is_writable(const std::filesystem::path& path);

/// Renames in one step, over the target if there is one.
std::error_code replace(const std::filesystem::path& from, const std::filesystem::path& target);

/// No other running thread of any program has this number.
unsigned long thread_number();

}  // namespace mangala::file_calls
