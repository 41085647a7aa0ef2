#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "base/job.hpp"
#include "match/commentary.hpp"
#include "match/match.hpp"
#include "scene/command.hpp"

namespace mangala {

/// Plays a match as a Session plays a lesson: commands go in, and a StepView and Beats come out.
class MatchSession {
 public:
  /// The `known` rules are not explained again.
  MatchSession(Match match, JobRunner& jobs, Topics known = {});

  [[nodiscard]] const Match& match() const { return match_; }
  [[nodiscard]] StepView view() const;

  /// Tap, Hint or Undo; ignored unless the view offers it.
  void handle(const Command& command);
  /// Ignored once the game is over.
  void resign(Side side);
  void start_next_game();
  void pass_time(ClockTime elapsed);

  /// Takes in finished background work. Returns whether the view has changed.
  bool poll();
  std::vector<Beat> take_beats() { return std::exchange(beats_, {}); }

 private:
  [[nodiscard]] bool two_people() const { return match_.settings().opponent == Opponent::Person; }
  [[nodiscard]] Message describe_end() const;
  void start_over(Message words);
  void announce_starter();
  void advance(Pit pit);
  void let_computer_move();

  Match match_;
  JobRunner& jobs_;
  Telling telling_;
  Commentary commentary_;
  std::vector<Beat> beats_;
  Job<ComputerMove> computer_;
  Job<MoveAdvice> advice_;
};

/// "1½–½": the points of whoever is ahead, then the other's.
Message match_score(const Match& match);
/// Empty while the points are level.
std::optional<Side> match_leader(const Match& match);

}  // namespace mangala
