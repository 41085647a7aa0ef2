#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "learner/storage.hpp"
#include "pack/model.hpp"

namespace mangala {

/// What adding a pack would do to the one of the same id.
enum class Arrival : std::uint8_t {
  /// There is none, or it is the same, or an earlier edition.
  Welcome,
  Different,
  Older,
  ReplacesShipped,
};
inline constexpr Names<Arrival, 4> arrival_names{{"welcome", "different", "older", "shipped"}};

/// The packs that a learner can play: those shipped, then those that were opened here.
/// A pack is known by its id, so another copy takes its place and keeps its progress.
class Library {
 public:
  Library(Storage& storage, std::vector<Shared<Pack>> shipped);

  [[nodiscard]] const std::vector<Shared<Pack>>& packs() const { return packs_; }
  [[nodiscard]] bool was_added(const Shared<Pack>& pack) const;
  /// Why stored packs could not be opened.
  [[nodiscard]] const std::vector<Message>& warnings() const { return warnings_; }

  [[nodiscard]] Arrival arrival_of(const Shared<Pack>& pack) const;
  /// Takes up the stored copy, which another window may have changed.
  void reload(const std::string& id);
  /// Offers the shipped pack instead of a stored one, unless that is a later edition.
  void prefer_shipped();
  void add(const Shared<Pack>& pack, std::string_view file_bytes);
  /// A shipped pack that it had replaced comes back. Throws Error, and then the pack stays.
  void remove(const std::string& id);

 private:
  void load(const std::string& file);
  void put(const Shared<Pack>& pack);

  Storage& storage_;
  std::vector<Shared<Pack>> shipped_;
  std::vector<Shared<Pack>> packs_;
  std::vector<Message> warnings_;
};

/// True if every step is a task.
bool is_puzzle_set(const Pack& pack);

}  // namespace mangala
