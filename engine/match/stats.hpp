#pragma once

#include <cstdint>
#include <vector>

#include "pack/model.hpp"
#include "search/assess.hpp"

namespace mangala {

/// What is kept of a finished game, as the first player saw it.
struct GameEntry {
  RulesSpec rules;
  Opponent opponent = Opponent::Easy;
  int store = 0;
  int opponent_store = 0;
  /// A resignation or a clock can make it differ from what the stores say.
  GameResult result = GameResult::Draw;
  /// When the game ended, in seconds since 1970.
  std::int64_t time = 0;

  bool operator==(const GameEntry&) const = default;
};

struct GameStats {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  int best_store = 0;

  [[nodiscard]] int games() const { return wins + draws + losses; }

  bool operator==(const GameStats&) const = default;
};

/// Counts only the games with these rules and this opponent, where either is given.
GameStats game_stats(const std::vector<GameEntry>& entries,
                     const std::optional<RuleSet>& rules = std::nullopt,
                     std::optional<Opponent> against = std::nullopt);

}  // namespace mangala
