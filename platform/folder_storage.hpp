#pragma once

#include <filesystem>
#include <functional>

#include "learner/storage.hpp"

namespace mangala {

class FolderStorage final : public Storage {
 public:
  /// The folder is asked for at each use, so that a user with no home folder can still play: its
  /// Error then surfaces from `write` alone.
  explicit FolderStorage(std::function<std::filesystem::path()> folder)
      : folder_(std::move(folder)) {}

  [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override;
  [[nodiscard]] std::optional<std::string> read(const std::string& name) const override;
  void write(const std::string& name, std::string_view bytes) override;
  void remove(const std::string& name) override;

 private:
  /// Empty if the file is surely not there.
  [[nodiscard]] std::optional<std::filesystem::path> find(const std::string& name) const;

  std::function<std::filesystem::path()> folder_;
};

}  // namespace mangala
