#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "classroom/tournament/events.hpp"

namespace mangala::tournament {

/// How a tournament began. It cannot be undone.
struct Origin {
  /// Random. The ladder knows the tournament by it, wherever its file is moved.
  std::string id;
  Format format;
  std::vector<Entrant> entrants;
};

/// A list of things that happened, and where they lead. It reads no file and no clock. A call that
/// is not allowed throws Error and changes nothing.
class Tournament {
 public:
  /// `undone` is in the order in which it was undone.
  explicit Tournament(Origin origin, std::vector<TimedChange> events = {},
                      std::vector<TimedChange> undone = {}, std::set<std::string> heard = {});

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const Origin& origin() const { return origin_; }
  /// Oldest first. The last is what `undo` would take back.
  [[nodiscard]] const std::vector<TimedChange>& events() const { return events_; }
  /// The last is what `redo` would bring back.
  [[nodiscard]] const std::vector<TimedChange>& undone() const { return undone_; }

  /// False if things are so already, as when a result is sent twice: then nothing is recorded.
  /// Otherwise what was undone can no longer be redone.
  bool record(Change change, std::int64_t now);
  void undo();
  void redo();

  /// Names these two players' meeting at this board, for its live game to carry.
  [[nodiscard]] std::string sitting_of(const Board& board) const;
  [[nodiscard]] std::optional<Board> board_of(const std::string& sitting) const;
  /// The sittings whose games have reported. Undoing leaves them, so that a result which the
  /// organiser takes back does not come again.
  [[nodiscard]] const std::set<std::string>& heard() const { return heard_; }
  [[nodiscard]] bool awaits_game(const Board& board) const;
  [[nodiscard]] std::optional<Board> board_awaiting(const std::string& sitting) const;
  /// Records a live game's result, if a board awaits it.
  void hear(const std::string& sitting, const Result& result, std::int64_t now);

 private:
  void replay();

  Origin origin_;
  std::vector<TimedChange> events_;
  std::vector<TimedChange> undone_;
  std::set<std::string> heard_;
  State state_;
};

/// How many of the live games of these sittings a change would stop.
std::int64_t games_stopped(const std::set<std::string>& sittings, const Tournament& before,
                           const Tournament& after);

}  // namespace mangala::tournament
