#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>

#include "classroom/user_file.hpp"
#include "pack/model.hpp"

namespace mangala::editor {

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

}  // namespace mangala::editor
