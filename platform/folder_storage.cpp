#include "platform/folder_storage.hpp"

#include "platform/files.hpp"
#include "platform/version1_pack.hpp"

namespace mangala {

std::vector<std::string> FolderStorage::list(const std::string& folder) const {
  std::vector<std::string> names;
  try {
    for (const std::filesystem::path& file : json_files_in(folder_() / folder)) {
      names.push_back(folder + "/" + file.filename().string());
    }
  } catch (const Error&) {
    return {};
  }
  return names;
}

std::optional<std::filesystem::path> FolderStorage::find(const std::string& name) const {
  try {
    const std::filesystem::path file = folder_() / name;
    std::error_code unknown;
    const std::filesystem::file_type type = std::filesystem::status(file, unknown).type();
    return type == std::filesystem::file_type::not_found ? std::nullopt : std::optional(file);
  } catch (const Error&) {
    // With no folder, nothing was ever written.
    return std::nullopt;
  }
}

std::optional<std::string> FolderStorage::read(const std::string& name) const {
  const std::optional<std::filesystem::path> file = find(name);
  if (!file) {
    return std::nullopt;
  }
  return name.starts_with("packs/") ? stored_pack_in_utf8(read_file(*file)) : read_file(*file);
}

void FolderStorage::write(const std::string& name, std::string_view bytes) {
  const std::filesystem::path file = folder_() / name;
  create_folder(file.parent_path());
  write_file_atomically(file, bytes);
}

void FolderStorage::remove(const std::string& name) {
  if (const std::optional<std::filesystem::path> file = find(name)) {
    remove_file(*file);
  }
}

}  // namespace mangala
