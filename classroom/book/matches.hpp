#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "classroom/book/rooms.hpp"

// What the gradebook keeps of live matches.

namespace mangala::book {

struct MatchRow {
  live::Table table;
  RoomKey room{};
  std::string tag;
  /// Each player's device has put it into its archive.
  std::array<bool, 2> is_kept{};
  bool is_collected = false;
  /// How long each vote of the class lasts.
  std::optional<ClockTime> vote_time;
  /// The pits voted for at this move.
  std::map<PupilKey, int> votes;
};

/// Oldest first: the room's latest `most`, and those of any of the class's rooms that are not over,
/// or that a player or a tournament has yet to get.
std::vector<MatchRow> read_matches(const Database& database, const RoomRow& room, std::size_t most);
/// The room's matches that were called off, and of which their tournament has yet to hear.
std::vector<MatchRow> read_called_off(const Database& database, RoomKey room);
/// Of the tournaments' matches that are not over.
std::set<std::string> tags_in_play(const Database& database);
/// As they are now called, which after a merge may be by other keys. Empty if it has been deleted.
std::optional<std::array<live::Player, 2>> read_players(const Database& database, live::MatchId id);
/// Whether a match that was not called off has had it.
bool is_tag_used(const Database& database, ClassKey key, const std::string& tag);

/// Does nothing if one of its pupils has been deleted.
void insert_match(const Database& database, const MatchRow& row);
/// With `half_points`, the first player's, a match that has only now ended goes on the ladder.
void update_match(const Database& database, const MatchRow& row, std::optional<int> half_points,
                  std::int64_t now);
/// Deletes what was played from that seat, with its points on the ladder. A tournament's match is
/// called off instead, even one that is over, so that the tournament hears of it.
void disown_matches(const Database& database, const Seat& seat);

}  // namespace mangala::book
