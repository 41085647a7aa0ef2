#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "base/job.hpp"
#include "match/commentary.hpp"
#include "match/match.hpp"
#include "scene/command.hpp"

namespace mangala {

/// From whose side a match is told.
struct Seats {
  Side bottom = Side::South;
  /// Neither is "you".
  bool two_people = false;
  /// South's and North's.
  std::array<Message, 2> names;
};

/// Plays a match as a Session plays a lesson: commands go in, and a StepView and Beats come out.
class MatchSession {
 public:
  /// The `known` rules are not explained again.
  MatchSession(const Match& match, JobRunner& jobs, Topics known = {});
  /// For a match that is held elsewhere, and followed.
  MatchSession(Match match, JobRunner& jobs, Seats seats, Topics known);

  [[nodiscard]] const Match& match() const { return match_; }
  [[nodiscard]] const Seats& seats() const { return seats_; }
  [[nodiscard]] StepView view() const;

  /// Tap, Hint or Undo; ignored unless the view offers it.
  void handle(const Command& command);
  /// Whether the mover can sow it. If not, the view says why.
  bool accepts(Hole hole);
  /// Tells what has happened in a later state of the same match.
  void follow(const Match& later);
  /// Ignored once the game is over.
  void resign(Side side);
  void start_next_game();
  void pass_time(ClockTime elapsed);

  /// Takes in finished background work. Returns whether the view has changed.
  bool poll();
  std::vector<Beat> take_beats() { return std::exchange(beats_, {}); }

 private:
  [[nodiscard]] Commentary fresh_commentary() const;
  void start_over(Message words);
  void announce_starter();
  void advance(Pit pit);
  void let_computer_move();

  Match match_;
  JobRunner& jobs_;
  Seats seats_;
  Telling telling_;
  Commentary commentary_;
  std::vector<Beat> beats_;
  Job<ComputerMove> computer_;
  Job<MoveAdvice> advice_;
};

/// The moves that its current game has gained, unless they are too many to be worth showing.
std::vector<Move> moves_since(const Match& earlier, const Match& later);
/// Both are empty until then. `names` are South's and North's.
Message describe_game_end(const MatchGame& game, const std::array<Message, 2>& names);
Message describe_match_end(const Match& match, const std::array<Message, 2>& names);

/// The points of whoever is ahead, then the other's.
Message match_score(const Match& match);
/// Empty while the points are level.
std::optional<Side> match_leader(const Match& match);

}  // namespace mangala
