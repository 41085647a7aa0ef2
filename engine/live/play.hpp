#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "live/game_messages.hpp"

namespace mangala::live {

/// What one seat knows of the class's games, and what it has yet to say about them.
class Play {
 public:
  void hear(const Hall& hall);
  void hear(const Post& post);
  void hear(const Table& table);
  /// The seat has a new connection, and what went by the last may not have arrived.
  void start_again();
  std::vector<Act> take_unsent();

  /// Grows whenever anything here changes.
  [[nodiscard]] int revision() const { return revision_; }
  [[nodiscard]] bool is_open() const { return hall_.setting.access != Access::Closed; }
  [[nodiscard]] const Hall& hall() const { return hall_; }
  [[nodiscard]] const Post& post() const { return post_; }
  /// Null until the class has sent it.
  [[nodiscard]] const Table* table(MatchId match) const;
  /// The match that the pupil is in, or else the one whose end they have not yet left.
  [[nodiscard]] const Table* own_table() const { return table(own_); }
  /// Empty for one who watches.
  [[nodiscard]] std::optional<Side> side_at(const Table& table) const;
  /// Null if the hall does not list them.
  [[nodiscard]] const Player* player(std::int64_t key) const;
  [[nodiscard]] bool may_challenge(std::int64_t key) const;
  /// With 0, from anybody. Null if there is none.
  [[nodiscard]] const Challenge* challenge_from(std::int64_t key = 0) const;
  [[nodiscard]] const Challenge* own_challenge() const { return challenge_from(post_.you); }
  /// Whom the pupil has challenged in vain, if anybody.
  [[nodiscard]] const Player* refuser() const;
  /// The pit that has been chosen and not yet played, or 0.
  [[nodiscard]] int chosen_pit(const Table& table) const;

  void act(Act act);
  void challenge(std::int64_t key, const MatchSettings& terms);
  /// Their challenge, or one's own to them.
  void decline(std::int64_t key);
  void forget_refusal() { challenged_ = {}; }
  void watch(MatchId match);
  /// Stops watching it, or leaves its end. One's own match cannot be left before that.
  void leave(MatchId match);

  /// The pupil's own that have a newly finished game.
  std::vector<Table> take_finished();

 private:
  Hall hall_;
  Post post_;
  std::map<MatchId, Table> tables_;
  MatchId own_ = 0;
  MatchId watched_ = 0;
  std::set<MatchId> left_;
  std::set<MatchId> finished_;
  std::vector<Act> unsent_;
  /// Until the class has answered it.
  std::optional<Act> move_;
  Player challenged_;
  bool is_challenge_heard_ = false;
  int revision_ = 0;
};

/// The finished games that have moves, each by an id that is the same in every tab. `time` is in
/// seconds since 1970.
std::map<std::string, GameEntry> archive_entries(const Table& table, Side own, std::int64_t time);

}  // namespace mangala::live
