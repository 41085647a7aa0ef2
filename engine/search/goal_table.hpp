#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "base/names.hpp"
#include "mangala/prove.hpp"
#include "rules/packed.hpp"
#include "rules/position.hpp"

namespace mangala {

/// What a goal says beside its `moves`. This gives its JSON, its form and its part of a question
/// id.
enum class GoalDetail : std::uint8_t { None, Target, Rule, Allowance, Pits, Margin };

/// One move on the way to a goal.
struct GoalMove {
  const Goal& goal;
  Side learner;
  bool is_own;
  Pit pit;
  const PackedMove& made;

  [[nodiscard]] int gain_of(Side side) const { return made.gain[index_of(side)]; }
};

/// A goal is met once its moves' progress has made up its need.
struct GoalRow {
  std::string_view name;
  GoalDetail detail = GoalDetail::None;
  int (*need)(const Goal& goal, const Position& start, Side learner) = [](const Goal& goal,
                                                                          const Position&, Side) {
    return goal.stones.value_or(0);
  };
  int (*progress)(const GoalMove& move) = [](const GoalMove& move) {
    return move.gain_of(move.learner);
  };
  /// No less than the progress that can still be made.
  int (*most_left)(const Goal& goal, const PackedBoard& board,
                   int moves_left) = [](const Goal&, const PackedBoard& board, int) {
    return board.stones_in_play();
  };
  /// Whether the opponent's turn after the last own move can still meet it.
  bool (*outlasts_own_moves)(const Goal& goal) = [](const Goal&) {
    return true;
  };
  /// Whether it can be limited to one turn.
  bool fits_one_turn = true;
};

/// In the order of GoalType.
inline constexpr std::array goal_table{
    GoalRow{.name = "win",
            .need =
                [](const Goal&, const Position& start, Side learner) {
                  return stones_to_win(start) - start.store(learner);
                }},
    GoalRow{
        .name = "capture",
        .detail = GoalDetail::Target,
        .progress = [](const GoalMove& move) { return move.is_own ? int{move.made.captured} : 0; },
        .outlasts_own_moves =
            [](const Goal&) {
              return false;
            }},
    GoalRow{.name = "gain", .detail = GoalDetail::Target},
    GoalRow{.name = "rule",
            .detail = GoalDetail::Rule,
            .need = [](const Goal& goal, const Position&, Side) { return goal.times; },
            .progress =
                [](const GoalMove& move) {
                  if (move.goal.rule == Rule::Collect) {
                    return move.made.collected[index_of(move.learner)] > 0 ? 1 : 0;
                  }
                  return move.is_own && move.made.fired(move.goal.rule) ? 1 : 0;
                },
            .most_left = [](const Goal& goal, const PackedBoard&,
                            int moves_left) { return goal.rule == Rule::Collect ? 1 : moves_left; },
            .outlasts_own_moves =
                [](const Goal& goal) {
                  return goal.rule == Rule::Collect;
                }},
    // Its need is what the opponent may gain, and it is met by not going beyond that.
    GoalRow{.name = "defend",
            .detail = GoalDetail::Allowance,
            .need =
                [](const Goal& goal, const Position& start, Side learner) {
                  return std::min(goal.stones.value_or(0),
                                  stones_to_win(start) - 1 - start.store(opponent(learner)));
                },
            .progress = [](const GoalMove& move) { return move.gain_of(opponent(move.learner)); },
            .most_left = [](const Goal&, const PackedBoard&, int) { return max_stones; },
            .fits_one_turn = false},
    GoalRow{.name = "move",
            .detail = GoalDetail::Pits,
            .need = [](const Goal&, const Position&, Side) { return 1; },
            .progress =
                [](const GoalMove& move) {
                  const std::vector<Pit>& pits = move.goal.pits;
                  return move.is_own && std::count(pits.begin(), pits.end(), move.pit) > 0 ? 1 : 0;
                },
            .most_left = [](const Goal&, const PackedBoard&, int) { return 1; },
            .outlasts_own_moves = [](const Goal&) { return false; },
            .fits_one_turn = false},
    GoalRow{.name = "best", .detail = GoalDetail::Margin, .fits_one_turn = false},
};

constexpr const GoalRow& row_of(GoalType type) {
  return goal_table.at(static_cast<std::size_t>(type));
}

inline constexpr auto goal_type_names = [] {
  Names<GoalType, goal_table.size()> all{};
  std::transform(goal_table.begin(), goal_table.end(), all.names.begin(),
                 [](const GoalRow& row) { return row.name; });
  return all;
}();

}  // namespace mangala
