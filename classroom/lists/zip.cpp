#include "classroom/lists/zip.hpp"

#include <zip.h>

#include <algorithm>

#include "i18n/message.hpp"

namespace mangala {

bool starts_as_zip(std::string_view bytes) {
  return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

Zip::Zip(zip* archive) : archive_(archive, zip_discard) {
  if (archive == nullptr) {
    throw Error(msg("zip.damaged"));
  }
}

Zip Zip::of_file(const std::filesystem::path& file) {
  return Zip(zip_open(file.string().c_str(), ZIP_RDONLY, nullptr));
}

Zip Zip::of_bytes(std::string_view bytes) {
  zip_source_t* const source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  zip* const archive = zip_open_from_source(source, ZIP_RDONLY, nullptr);
  if (archive == nullptr) {
    zip_source_free(source);
  }
  return Zip(archive);
}

std::size_t Zip::count() const {
  return static_cast<std::size_t>(zip_get_num_entries(archive_.get(), 0));
}

std::vector<ZipEntry> Zip::entries() const {
  std::vector<ZipEntry> entries;
  for (std::size_t index = 0; index < count(); ++index) {
    zip_stat_t stated;
    if (zip_stat_index(archive_.get(), index, ZIP_FL_ENC_GUESS, &stated) != 0) {
      throw Error(msg("zip.damaged"));
    }
    std::string name = stated.name;
    std::replace(name.begin(), name.end(), '\\', '/');
    if (!name.ends_with('/')) {
      entries.push_back({index, name, stated.size, stated.encryption_method != ZIP_EM_NONE});
    }
  }
  return entries;
}

bool Zip::has(const std::string& name) const {
  return zip_name_locate(archive_.get(), name.c_str(), 0) >= 0;
}

std::string Zip::unpacked(const ZipEntry& entry) const {
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
      zip_fopen_index(archive_.get(), entry.index, 0), zip_fclose);
  if (!file) {
    const bool is_unknown = zip_error_code_zip(zip_get_error(archive_.get())) == ZIP_ER_COMPNOTSUPP;
    throw Error(msg(entry.has_password ? "zip.password"
                    : is_unknown       ? "zip.method"
                                       : "zip.damaged"));
  }
  std::string bytes(entry.size, '\0');
  // The checksum is tested only by a read that meets the end.
  char beyond = 0;
  if ((!bytes.empty() && zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes)) ||
      zip_fread(file.get(), &beyond, 1) != 0) {
    throw Error(msg("zip.damaged"));
  }
  return bytes;
}

}  // namespace mangala
