#pragma once

#include <filesystem>

namespace mangala {

/// Tells other programs that something is in use. The system releases it if the program dies.
class FileLock {
 public:
  /// Creates the file. If it cannot, nothing is locked.
  explicit FileLock(std::filesystem::path file);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  /// Removes the file.
  ~FileLock();

  [[nodiscard]] static bool is_held(const std::filesystem::path& file);

 private:
  std::filesystem::path file_;
  int descriptor_;
};

}  // namespace mangala
