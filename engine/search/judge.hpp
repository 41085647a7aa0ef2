#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "base/names.hpp"
#include "mangala/prove.hpp"

namespace mangala {

/// The opponent's scripted pit, by both sides' moves so far.
using Replies = std::map<std::vector<Pit>, Pit>;

/// A goal to reach from a position. A goal of "the most stones" must have been given its number.
struct Task {
  RuleSet rules;
  Position start;
  Goal goal;
  Replies replies;

  [[nodiscard]] Side learner() const { return start.to_move().value_or(Side::South); }
};

enum class Verdict : std::uint8_t { Solved, OnTrack, Wrong, Unknown };

inline constexpr Names<Verdict, 4> verdict_names{{"solved", "on-track", "wrong", "unknown"}};

struct Judgement {
  Verdict verdict = Verdict::Unknown;
  /// The opponent's turn: the most stubborn defence of a correct move, or the refutation of a
  /// wrong one. Empty when the opponent is not to move, or when their move makes no difference.
  /// If the budget runs out after the verdict, a refutation stops short and a defence is greedy.
  std::vector<Pit> replies;
};

/// Judges the last move of `line`, which holds both sides' legal moves from the task's start.
Judgement judge_move(const Task& task, const std::vector<Pit>& line, Budget budget);

/// The opponent's moves after `line` that defeat the goal. Empty unless their choice matters: if
/// they are not to move, if every move of theirs defeats it, or if the budget runs out.
std::vector<Pit> spoiling_replies(const Task& task, const std::vector<Pit>& line, Budget budget);

struct LineJudgement {
  Verdict verdict = Verdict::Unknown;
  /// How many moves come before the first wrong one.
  std::size_t sound = 0;
};

/// Judges every one of the learner's moves in a legal line, with the replies that it holds. Each
/// move gets the whole budget.
LineJudgement judge_line(const Task& task, const std::vector<Pit>& line, Budget budget);

/// Whether the wrong move that ends `line` is proved to win or defend too, given more moves.
bool succeeds_more_slowly(const Task& task, const std::vector<Pit>& line, Budget budget);

/// The main line from the end of `line`; empty if the goal is lost or the budget runs out.
std::optional<std::vector<Pit>> solution_after(const Task& task, const std::vector<Pit>& line,
                                               Budget budget);

}  // namespace mangala
