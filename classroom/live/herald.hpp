#pragma once

#include <map>
#include <set>
#include <string>

#include "classroom/live/bouts.hpp"
#include "classroom/live/challenges.hpp"
#include "classroom/live/guests.hpp"

namespace mangala::live {

/// A device's queue is short, so any more that it has missed come the next time.
inline constexpr std::size_t most_missed_matches = 20;

/// Tells each seated guest what concerns it of the games. Nothing leaves before `tell`, which comes
/// after the save.
class Herald {
 public:
  Herald(const RoomRecord& record, Guests& guests, Bouts& bouts, const Challenges& challenges)
      : record_(record), guests_(guests), bouts_(bouts), challenges_(challenges) {}

  /// The guest gets the hall, all its tables and its post.
  void welcome(Guest& guest);
  /// The guest gets that table even if nothing has changed.
  void reply(const Guest& guest, MatchId match);
  void reply_with_post(Guest& guest);
  /// Somebody's post may have changed.
  void note_posts() { are_posts_stale_ = true; }
  void set_notices(std::map<PupilKey, Notice> notices);
  /// The hall is long, so who is in it is looked at only now and then.
  void review_hall();
  void tell();

 private:
  using Matches = std::map<std::int64_t, MatchId>;

  /// A class that has never had games hears nothing of them.
  [[nodiscard]] bool has_games() const;
  void tell_hall(const Matches& playing);
  void tell_tables();
  void tell_posts(const Matches& playing);

  const RoomRecord& record_;
  Guests& guests_;
  Bouts& bouts_;
  const Challenges& challenges_;
  std::map<PupilKey, Notice> notices_;
  Hall hall_;
  Shared<std::string> hall_text_;
  /// How often the hall has changed, and that count when its setting last did.
  int hall_edition_ = 0;
  int setting_edition_ = 0;
  bool are_posts_stale_ = false;
  bool is_hall_stale_ = false;
  std::map<MatchId, std::set<Connection>> owed_;
};

}  // namespace mangala::live
