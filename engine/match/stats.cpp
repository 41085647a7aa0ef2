#include "match/stats.hpp"

#include <algorithm>

namespace mangala {

GameStats game_stats(const std::vector<GameEntry>& entries, const std::optional<RuleSet>& rules,
                     std::optional<Opponent> against) {
  GameStats stats;
  for (const GameEntry& entry : entries) {
    if ((rules && entry.rules.rule_set() != *rules) || (against && entry.opponent != *against)) {
      continue;
    }
    stats.wins += entry.result == GameResult::Win ? 1 : 0;
    stats.draws += entry.result == GameResult::Draw ? 1 : 0;
    stats.losses += entry.result == GameResult::Loss ? 1 : 0;
    stats.best_store = std::max(stats.best_store, entry.store);
  }
  return stats;
}

}  // namespace mangala
