#pragma once

#include <filesystem>
#include <functional>

#include "editor/core/formats.hpp"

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

}  // namespace mangala::editor
