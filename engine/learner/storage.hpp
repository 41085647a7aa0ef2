#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mangala {

/// Where a user's files live. A name is `file` or `folder/file`, and never holds a user's text.
class Storage {
 public:
  virtual ~Storage() = default;

  /// The names of the folder's files, sorted.
  [[nodiscard]] virtual std::vector<std::string> list(const std::string& folder) const = 0;
  /// Empty if the file is missing. Throws Error if it is there but cannot be read.
  [[nodiscard]] virtual std::optional<std::string> read(const std::string& name) const = 0;
  /// All or nothing. Throws Error.
  virtual void write(const std::string& name, std::string_view bytes) = 0;
  /// Throws Error if the file is there and stays.
  virtual void remove(const std::string& name) = 0;
};

/// Forgets everything when it is destroyed.
class MemoryStorage : public Storage {
 public:
  [[nodiscard]] std::vector<std::string> list(const std::string& folder) const override;
  [[nodiscard]] std::optional<std::string> read(const std::string& name) const override;
  void write(const std::string& name, std::string_view bytes) override { files_[name] = bytes; }
  void remove(const std::string& name) override { files_.erase(name); }

 private:
  std::map<std::string, std::string> files_;
};

}  // namespace mangala
