#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "classroom/live/room.hpp"
#include "classroom/live/tournament_names.hpp"
#include "classroom/tournament/pairing.hpp"
#include "classroom/tournament/tournament.hpp"

namespace mangala::live {

/// How long a tournament's finished match stays in view, and an arena's players rest.
inline constexpr std::int64_t milliseconds_after_match = 8'000;

/// Why a player cannot begin a game on a device now, the most lasting cause first.
enum class Hindrance : std::uint8_t { NoDevice, Away, Playing, None };

Hindrance hindrance_of(tournament::PlayerId player, const PlayerSeats& seats, const RoomView& room);
/// The match that has this tag and is not over. Null if there is none.
const MatchView* running_match(const GamesView& games, const std::string& tag);
/// Empty while it is being played, and if it was called off.
std::optional<tournament::Result> result_of(const Table& table);

struct Direction {
  PlayerSeats seats;
  /// It grows whenever the tournament's file is seen to have changed.
  int changes = 0;
  /// Why the last step failed, if it did. The next one tries again.
  Message trouble;

  bool operator==(const Direction& other) const {
    return seats == other.seats && changes == other.changes &&
           trouble.empty() == other.trouble.empty();
  }
};

/// Keeps a room's games in step with a tournament's file, whichever program changes that. It
/// remembers nothing that matters: each step compares the two, so a crash at any point is harmless.
class Director {
 public:
  /// Returns once the room has obeyed. Throws Error.
  using Tell = std::function<void(const GameOrder&)>;

  Director(std::filesystem::path file, std::filesystem::path book, Language language, Tell tell);

  /// The view must show every order given so far. It never throws.
  void step(const RoomView& room, std::int64_t now);
  [[nodiscard]] const Direction& direction() const { return direction_; }

 private:
  [[nodiscard]] const tournament::Tournament& cup() const { return cup_.value(); }
  [[nodiscard]] bool is_own(const MatchView& match) const;
  [[nodiscard]] bool is_wanted(const MatchView& match) const;
  [[nodiscard]] tournament::PairingWishes arena_wishes(const RoomView& room) const;

  void read_file_again();
  void change_file(const std::function<void(tournament::Tournament&)>& work);
  void find_seats(const RoomView& room);
  void report_results(const RoomView& room, std::int64_t now);
  void take_back_result(const MatchView& match, std::int64_t now);
  void clear_tables(const RoomView& room, std::int64_t now);
  void pair_arena(const RoomView& room, std::int64_t now);
  void start_matches(const RoomView& room);
  void announce(std::int64_t now);

  std::filesystem::path file_;
  std::filesystem::path book_;
  /// Of the name that pupils see for a tournament with no title.
  Language language_;
  Tell tell_;
  Direction direction_;
  std::string text_;
  /// The file's, once it is so old that any change must give it another.
  std::optional<std::filesystem::file_time_type> settled_date_;
  std::optional<tournament::Tournament> cup_;
  /// What the seats were found from: the file's changes, and the room's names.
  std::pair<int, std::vector<PupilKey>> seated_for_;
  /// What the notices were made from: the same, and whether it was over.
  std::tuple<int, PlayerSeats, bool> announced_for_;
  std::map<MatchId, std::int64_t> seen_over_at_;
};

}  // namespace mangala::live
