#pragma once

#include <filesystem>
#include <functional>
#include <map>

#include "base/clock.hpp"
#include "classroom/book/sql.hpp"
#include "pack/model.hpp"

namespace mangala::book {

/// The editions that have been parsed, by their digests.
using Shelf = std::map<std::string, Shared<Pack>>;

/// The gradebook's file. It is open only for the length of a transaction, so it may be moved or
/// replaced between any two.
class Store {
 public:
  using Work = std::function<void(const Database&)>;

  explicit Store(std::filesystem::path file);

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  /// What the book held before it was last restored.
  [[nodiscard]] std::filesystem::path safety_copy() const;

  /// It stays as it is for as long as this lasts.
  [[nodiscard]] Database read() const;
  /// If it changes no row, it changes no byte.
  void change(const Work& work);
  /// A change after which nothing is left of the rows that it deleted.
  void erase(const Work& work);
  /// Rewrites the file, since a page that was once split keeps stale copies of its rows.
  void scrub() const;

  bool has_changed_elsewhere();

  Shelf shelf;

 private:
  [[nodiscard]] Database read(int patience_in_milliseconds) const;
  void note_stamp(const Database& database);

  std::filesystem::path file_;
  std::int64_t stamp_ = 0;
  bool is_stale_ = false;
};

}  // namespace mangala::book
