#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "classroom/user_file.hpp"
#include "editor/core/formats.hpp"
#include "platform/file_lock.hpp"

namespace mangala::editor {

/// This editor's settings, and the file that it shares with any others that are running.
class SettingsFile {
 public:
  explicit SettingsFile(std::filesystem::path path);

  [[nodiscard]] const Settings& current() const { return current_; }
  /// Makes the change in the file as it now is, so that another editor's changes stay. Throws
  /// Error if it cannot be stored, and the change then holds until the editor ends.
  void change(const std::function<void(Settings&)>& edit);

 private:
  std::filesystem::path path_;
  Settings current_;
};

/// The file of the open pack, and what was in it when the editor last read or wrote it.
class PackLink {
 public:
  PackLink() = default;
  PackLink(std::filesystem::path path, std::string fingerprint)
      : path_(std::move(path)), fingerprint_(std::move(fingerprint)) {}

  /// Empty for a pack that was never saved.
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }

  // These throw Error, and then leave the link and the file as they were.
  Pack load(const std::filesystem::path& path, const Decoder& decoder = {});
  void save(const std::filesystem::path& path, const Pack& pack);

  /// Whether something else has changed or removed the file. Reads it only if its date or size
  /// moved.
  bool changed_on_disk();
  /// Whether the file on the disk has comments, which a save would drop.
  [[nodiscard]] bool has_comments() const;
  /// Stops reporting the file's present state as a change.
  void accept_disk();

 private:
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

  std::filesystem::path path_;
  std::string fingerprint_;
  std::optional<Stamp> stamp_;
  std::string on_disk_;
};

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
