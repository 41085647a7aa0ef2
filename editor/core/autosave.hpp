#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "base/job.hpp"
#include "editor/core/formats.hpp"
#include "platform/file_lock.hpp"

namespace mangala::editor {

/// Unsaved work that an editor left behind when it was killed.
struct Abandoned {
  std::filesystem::path recovery_file;
  Draft draft;
};

/// Keeps a copy of unsaved work in the user's folder. A lock, which dies with the process, tells
/// other editors that the copy is still in use.
class Autosave {
 public:
  Autosave(std::filesystem::path folder, JobRunner& runner);
  Autosave(const Autosave&) = delete;
  Autosave& operator=(const Autosave&) = delete;

  void keep(Draft draft);
  /// Keeps the work under this editor's name, and only then removes the abandoned copy.
  void adopt(const Abandoned& work);
  /// Like `keep`, but the write goes ahead even if this object is destroyed first.
  void keep_finally(Draft draft);
  void discard();
  /// Why the last copy could not be written, once.
  Message take_failure();

  /// The latest first. Files that cannot be read are left alone.
  [[nodiscard]] std::vector<Abandoned> abandoned() const;
  static void remove(const Abandoned& work);

 private:
  /// Throws Error.
  void lock();

  std::filesystem::path file_;
  JobRunner* runner_;
  std::optional<FileLock> lock_;
  Message failure_;
  Job<bool> writing_;
};

}  // namespace mangala::editor
