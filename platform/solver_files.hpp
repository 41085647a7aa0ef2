#pragma once

#include <filesystem>
#include <optional>

#include "platform/sealed_file.hpp"
#include "solver/bounds_table.hpp"
#include "solver/endgame_table.hpp"

namespace mangala {

/// A folder of endgame tables, a file for each rule set and size.
class TableCache {
 public:
  static constexpr std::uint64_t largest_table = std::uint64_t{1} << 30U;
  static constexpr std::uint64_t largest_folder = 2 * largest_table;

  explicit TableCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

  [[nodiscard]] std::filesystem::path file(const RuleSet& rules, int stones) const;
  [[nodiscard]] bool has(const RuleSet& rules, int stones) const;
  /// Fills the table. If the file is damaged, it removes it and returns false.
  [[nodiscard]] bool load(const EndgameTable& table) const;
  /// Skips a table that is too large, and removes the oldest to make room. Throws Error.
  void save(const EndgameTable& table) const;

 private:
  [[nodiscard]] SealedFile sealed(const EndgameTable& table) const;
  void make_room(std::uint64_t bytes) const;

  std::filesystem::path folder_;
};

/// The costliest proofs of an unfinished search, from which another run can go on.
class Checkpoint {
 public:
  /// The memory that a checkpoint of such a table takes while it is saved or loaded.
  static std::uint64_t bytes_for(std::uint64_t bounds_bytes) { return bounds_bytes / 16; }

  Checkpoint(std::filesystem::path path, const RuleSet& rules, const Position& position);

  [[nodiscard]] bool exists() const;
  [[nodiscard]] bool is_of_this_search() const { return file_.size().has_value(); }
  /// Throws Error.
  void save(const BoundsTable& bounds, std::uint64_t nodes) const;

  struct Contents {
    std::uint64_t nodes = 0;
    std::vector<std::uint64_t> words;

    void pour_into(BoundsTable& bounds) const;
  };
  /// Throws Error if the file is damaged, is of another search, or is larger than `most_bytes`.
  [[nodiscard]] Contents load(std::uint64_t most_bytes) const;

 private:
  SealedFile file_;
};

}  // namespace mangala
