#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "i18n/message.hpp"
#include "rules/game_record.hpp"
#include "search/assess.hpp"

namespace mangala {

inline constexpr std::uint64_t review_nodes = 400'000;

struct MoveReview {
  /// The move's place in the game, from 0.
  std::size_t index = 0;
  /// Who stood better after the move, as South sees it: a point of the graph.
  Outlook for_south;
  /// The move that was played, as its player sees it.
  MoveValue played;
  /// Every move that was legal, the best first.
  std::vector<MoveValue> choices;
};

/// Reviews one move of a finished or unfinished game. Each call stands alone, so a screen may run
/// one job a move. Throws std::out_of_range if the game has no such move.
MoveReview review_move(const GameRecord& game, std::size_t index, Budget budget = {review_nodes});

enum class MomentKind : std::uint8_t { Mistake, GoodMove };

struct KeyMoment {
  std::size_t index = 0;
  Side mover = Side::South;
  MomentKind kind = MomentKind::Mistake;
  /// The move that should have been played; for a good move, the one that was.
  Pit better;
  bool proved = false;
  /// What happened, and whether the judgement is proved or estimated.
  Message words;
};

/// At most five of the reviewed moves, in the order of the game, told to `learner`.
/// It does not search.
std::vector<KeyMoment> key_moments(const GameRecord& game, const std::vector<MoveReview>& reviews,
                                   Side learner);

}  // namespace mangala
