#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "mangala/rules.hpp"

namespace mangala {

inline constexpr int max_goal_moves = 60;

enum class GoalType : std::uint8_t { Win, Capture, Gain, Rule, Defend, Move, Best };

/// What the side to move must achieve against every defence. docs/pack-format.md defines each type.
struct Goal {
  GoalType type = GoalType::Win;
  /// The most own moves. Empty means 1, or no limit for Defend and with `one_turn`.
  std::optional<int> moves;
  /// Empty means the most that can be forced for Capture and Gain, and 0 for Defend. For Best,
  /// `prove` fills in how many of the stones on the board the learner must get in the end.
  std::optional<int> stones;
  Rule rule = Rule::RepeatTurn;
  int times = 1;
  std::vector<Pit> pits;
  /// For Best: keep the final margin too, not only the win or the draw.
  bool margin = false;
  /// For Win, Capture, Gain and Rule: it fails as soon as the opponent is to move.
  bool one_turn = false;
  /// For Move: its words tell the learner the pits. It changes no proof.
  bool announced = false;

  bool operator==(const Goal&) const = default;
};

/// Counts positions and not time, so that every machine gives the same answer.
struct Budget {
  std::uint64_t nodes = 10'000'000;
  /// Another thread may set this flag to stop the search.
  const std::atomic<bool>* cancel = nullptr;
};

/// Undecided means that the budget ran out or the search was cancelled. It never means No.
enum class Answer : std::uint8_t { Yes, No, Undecided };

struct Proof {
  Answer reachable = Answer::Undecided;
  /// The goal that was proved, with "the most stones" replaced by its number.
  Goal goal;
  /// The fewest own moves that reach the goal: 0 if it is met already.
  int shortest = 0;
  /// Every first move that reaches the goal within its limit.
  std::vector<Pit> correct_moves;
  /// First moves that may be correct too, but on which the budget ran out.
  std::vector<Pit> undecided_moves;
  /// The correct moves that reach it in `shortest` moves.
  std::vector<Pit> fastest_moves;
  /// Both sides' moves: the shortest solution against the longest defence, lowest pit on ties.
  std::vector<Pit> main_line;
  std::uint64_t nodes = 0;
};

/// Throws Error if the game is over, or the position, the rules or the goal are impossible.
Proof prove(const RuleSet& rules, const Position& position, const Goal& goal, Budget budget = {});

}  // namespace mangala
