#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "lesson/answer.hpp"
#include "lesson/step_ref.hpp"
#include "match/match.hpp"

namespace mangala {

/// A match as it stood at one moment.
struct LoggedMatch {
  /// Milliseconds since 1970.
  std::int64_t time = 0;
  /// Empty where version 1 noted only that it was over.
  std::optional<Match> match;
};

/// An analysis board as it stood at one moment.
struct LoggedBoard {
  /// Milliseconds since 1970.
  std::int64_t time = 0;
  /// The game with its variations and comments. Empty once the board has been removed.
  std::string text;
  /// The moves that lead to the position on the screen.
  std::string shown;
};

/// What one pupil has done. Merging two logs is their union, so nothing is lost or doubled
/// however often and in whatever order that happens.
struct AnswerLog {
  std::map<std::string, Shared<Answers>> by_pack;
  /// The archive, by a key that is the same wherever one is finished.
  std::map<std::string, GameEntry> games;
  /// Only the latest is of any use.
  std::optional<LoggedMatch> latest_match;
  /// The latest state of each.
  std::map<std::string, LoggedBoard> boards;
  /// The keys of the games that were deleted, so that no merge brings one back.
  std::set<std::string> removed_games;

  void merge(const AnswerLog& other);

  [[nodiscard]] const Answers& answers_in(const std::string& pack) const;
  /// Those against the computer, oldest first.
  [[nodiscard]] std::vector<GameEntry> finished_games() const;
  [[nodiscard]] std::optional<Match> unfinished_match() const;
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] std::int64_t latest_time() const;
};

/// Finds the answers that may have been given to a step of one pack.
class AnswerIndex {
 public:
  AnswerIndex(const Pack& pack, const Answers& answers);

  /// Those given there, and those whose step has since left its lesson and may be this one.
  [[nodiscard]] Answers at(const StepRef& step) const;

 private:
  std::map<std::string, Answers> by_place_;
  Answers strays_;
};

}  // namespace mangala
