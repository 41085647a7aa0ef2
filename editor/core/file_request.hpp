#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "i18n/message.hpp"

namespace mangala::editor {

enum class FileUse : std::uint8_t { Open, Folder, Save };

/// What a file dialog asks for, be it the system's or the editor's own.
struct FileRequest {
  FileUse use = FileUse::Open;
  Message title;
  /// What files with these extensions are called.
  Message filter;
  /// In lower case, with the dot. A file to save gets the first. With none, any file will do.
  std::vector<std::string> extensions;
  /// The name to propose for a file to save.
  std::string name;
  /// Only a save of the pack itself may replace the pack's file.
  bool saves_the_pack = false;
  /// Gets the choice, once the user has agreed to replace any file. It may throw Error.
  std::function<void(const std::filesystem::path&)> then;

  [[nodiscard]] bool suits(const std::filesystem::path& file) const;
};

/// A name that any file system takes, even if the title has no letters.
std::string file_name_for(std::string_view title, std::string_view extension);

}  // namespace mangala::editor
