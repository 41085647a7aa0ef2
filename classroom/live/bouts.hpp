#pragma once

#include <list>
#include <map>
#include <string>
#include <vector>

#include "classroom/book/matches.hpp"
#include "classroom/live/room_record.hpp"

namespace mangala::live {

/// A match, and what is still to be done about it.
struct Bout : book::MatchRow {
  /// What the teacher's view has.
  Shared<Table> shown;
  /// Of the class's last move, in a vote.
  VoteCount closed;
  bool is_stored = false;
  bool is_unsaved = false;
  bool is_unsent = false;
  /// The server was down, and the mover has not been heard from since.
  bool awaits_mover = false;

  void touch() { is_unsaved = is_unsent = true; }
};

/// The matches that a room has in hand, oldest first, and their place in the gradebook.
class Bouts {
 public:
  /// Those that an earlier room left unfinished are called off. Throws Error.
  explicit Bouts(RoomRecord& record);

  auto begin() { return bouts_.begin(); }
  auto end() { return bouts_.end(); }
  [[nodiscard]] const std::list<Bout>& all() const { return bouts_; }

  // Each is null if there is none.
  Bout* find(MatchId id);
  /// The one that is not over.
  [[nodiscard]] const Bout* of_player(std::int64_t pupil) const;
  /// The one that is not over.
  [[nodiscard]] const Bout* vote() const;
  /// The match of each pupil who is playing.
  [[nodiscard]] std::map<std::int64_t, MatchId> by_player() const;

  /// One that has yet to be added, with a seed of its own and its clock about to start.
  [[nodiscard]] Bout begun(std::int64_t first, std::int64_t second, MatchSettings settings) const;
  /// It waits for `save`.
  void add(Bout bout) { bouts_.push_back(std::move(bout)); }
  /// Adds or replaces them, once they are on the disk. Throws Error.
  void commit(std::vector<Bout> changed);
  /// Saves all that has changed in one transaction. If that fails, the games go on, the record
  /// shows the failure, and a later call tries again.
  void save();
  /// Follows what another program has deleted, merged or renamed, and what has been disowned.
  /// Throws Error.
  void reread();
  /// Forgets the oldest of those that are over. The gradebook keeps them.
  void prune();

  void describe(GamesView& view) const;

 private:
  void write(const book::Database& database, const Bout& bout) const;

  RoomRecord& record_;
  std::list<Bout> bouts_;
  std::optional<std::int64_t> failed_at_;
};

/// A random number that JSON holds exactly, and never 0.
std::int64_t random_id();

}  // namespace mangala::live
