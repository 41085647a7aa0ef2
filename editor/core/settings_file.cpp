#include "editor/core/settings_file.hpp"

#include <utility>

#include "platform/files.hpp"

namespace mangala::editor {
namespace {

namespace fs = std::filesystem;

Settings load_settings(const fs::path& file) {
  try {
    return read_settings(read_file(file));
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

SettingsFile::SettingsFile(fs::path path)
    : path_(std::move(path)), current_(load_settings(path_)) {}

void SettingsFile::change(const std::function<void(Settings&)>& edit) {
  edit(current_);
  Settings stored = load_settings(path_);
  edit(stored);
  create_folder(path_.parent_path());
  write_file_atomically(path_, write_settings(stored));
  current_.recent = std::move(stored.recent);
}

}  // namespace mangala::editor
