#pragma once

#include <cstdint>
#include <vector>

#include "classroom/live/herald.hpp"

namespace mangala::live {

/// A longer wait between two calls means that the computer slept or stalled, which no player pays
/// for.
inline constexpr std::int64_t longest_gap = 5'000;

/// The part of a room that runs games.
class Playing {
 public:
  /// Throws Error.
  Playing(RoomRecord& record, Guests& guests);

  void welcome(Guest& guest);
  /// The guest has shown that it is still there.
  void note_sign(const Guest& guest);
  void take(Guest& guest, const Act& act);

  /// Throws Error.
  void obey(const GameOrder& order);
  /// Closes games if the class is to do what they would disturb. Throws Error.
  void make_way(const Setting& before);
  /// Throws Error.
  void call_all_off();
  /// Brings the matches into line with the record.
  void review();

  void make_round();
  /// Keeps the time, saves what has changed, and only then tells of it.
  void settle();
  [[nodiscard]] GamesView view() const;

 private:
  void catch_up();
  void wait_for_return();
  void tend(Bout& bout, const std::set<PupilKey>& present, bool is_halted) const;
  void challenge(const Guest& guest, const Act& act);
  void sit_at(Bout& bout, const Guest& guest, const Act& act);
  void review_challenges();
  [[nodiscard]] bool is_paused() const;
  [[nodiscard]] bool may_challenge() const;

  void carry_out(const SetGames& order);
  void carry_out(const StartMatches& order);
  void carry_out(const PairEverybody& order);
  void carry_out(const RuleOn& order);
  void carry_out(const Collect& order);
  void carry_out(const Announce& order);
  void carry_out(const StartVote& order);
  void carry_out(const CloseVote& order);
  void carry_out(const MoveAsTeacher& order);
  void write_setting(const GameSetting& setting);
  void open_with(std::vector<Bout> begun);
  [[nodiscard]] Bout running_vote() const;

  RoomRecord& record_;
  Guests& guests_;
  Bouts bouts_{record_};
  Challenges challenges_;
  Herald herald_{record_, guests_, bouts_, challenges_};
  /// The time of the latest call.
  std::int64_t now_ = record_.now();
};

}  // namespace mangala::live
