#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "classroom/live/ledger.hpp"
#include "classroom/live/room.hpp"
#include "classroom/live/seating.hpp"

namespace mangala::live {

/// All that the gradebook holds of one room. Looking at it needs no disk. A change throws Error
/// unless the book has taken it, and then has changed nothing.
class RoomRecord {
 public:
  RoomRecord(const std::filesystem::path& file, ClassKey key, Shared<Pack> pack, Room::Clock clock);

  [[nodiscard]] std::int64_t now() const { return clock_(); }
  [[nodiscard]] const Shared<Pack>& pack() const { return pack_; }
  [[nodiscard]] const book::RoomRow& row() const { return row_; }
  [[nodiscard]] const GameSetting& games() const;
  [[nodiscard]] const Seating& seating() const { return seating_; }
  [[nodiscard]] PupilLog log_of(const book::Seat& seat) const;
  /// Why the book could not be used, until it has taken a change again.
  [[nodiscard]] const Message& failure() const { return failure_; }

  /// Takes in what other programs have changed, and returns whether there was any. It never throws.
  bool refresh();

  /// The book as it now is. Throws Error.
  [[nodiscard]] book::Database read() const;
  /// One transaction, for whatever else is kept of the room.
  void change(const book::Store::Work& work);
  void write(book::RoomRow row);
  void end();
  /// Gives the token a seat, or says why not.
  std::optional<Refusal> seat(const Join& join, const std::string& token);
  void free(const Free& order);
  void remove(PupilKey pupil);

  /// Gives a reply for each.
  std::vector<Saved> save(const std::vector<Batch>& batches);

 private:
  void read_seating(const book::Database& database);
  void note_showings(const book::Database& database, const book::RoomRow& row) const;
  void reload();
  void vacate(PupilKey pupil, const std::function<void(const book::Database&, book::Seat)>& act);
  [[nodiscard]] bool is_in(const book::Database& database) const;

  book::Store store_;
  Shared<Pack> pack_;
  Room::Clock clock_;
  std::int64_t started_ = now();
  book::RoomRow row_;
  Seating seating_;
  Ledger ledger_;
  bool is_stale_ = false;
  Message failure_;
};

}  // namespace mangala::live
