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

  /// Another had it first, so this one locks and removes nothing.
  [[nodiscard]] bool is_another_programs() const { return is_another_programs_; }

  [[nodiscard]] static bool is_held(const std::filesystem::path& file);

 private:
  std::filesystem::path file_;
  int descriptor_;
  bool is_another_programs_ = false;
};

}  // namespace mangala
