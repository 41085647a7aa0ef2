#pragma once

#include <cstdint>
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

enum class Readers : std::uint8_t { Usual, Owner };

std::FILE* open_to_read(const std::filesystem::path& path);
/// Fails if the file exists. While it is open it can be renamed, but does not count as abandoned.
/// On Windows it takes its folder's access list, whoever the readers are.
std::FILE* create_new(const std::filesystem::path& path, Readers readers = Readers::Usual);
/// Removes a file of `create_new`, unless some program still has it open.
void remove_if_abandoned(const std::filesystem::path& path);
bool flush_to_disk(std::FILE* file);
/// Makes the folder's names last through a power cut, where the file system can.
void flush_folder(const std::filesystem::path& folder);
bool is_writable(const std::filesystem::path& path);

/// Renames in one step, over the target if there is one.
std::error_code replace(const std::filesystem::path& from, const std::filesystem::path& target);

/// No other running thread on this machine has this number.
unsigned long thread_number();

}  // namespace mangala::file_calls
