#include "host/folder_storage.hpp"

#include "host/files.hpp"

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

std::optional<std::string> FolderStorage::read(const std::string& name) const {
  std::filesystem::path file;
  try {
    file = folder_() / name;
  } catch (const Error&) {
    return std::nullopt;
  }
  std::error_code unknown;
  if (std::filesystem::status(file, unknown).type() == std::filesystem::file_type::not_found) {
    return std::nullopt;
  }
  return read_file(file);
}

void FolderStorage::write(const std::string& name, std::string_view bytes) {
  const std::filesystem::path file = folder_() / name;
  create_folder(file.parent_path());
  write_file_atomically(file, bytes);
}

void FolderStorage::remove(const std::string& name) {
  std::error_code ignored;
  try {
    std::filesystem::remove(folder_() / name, ignored);
  } catch (const Error&) {
    // With no folder, nothing was ever written.
  }
}

}  // namespace mangala
