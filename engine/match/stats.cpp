#include "match/stats.hpp"

#include <algorithm>

#include "match/game_text.hpp"
#include "match/rules_spec.hpp"
#include "match/whole_game.hpp"

namespace mangala {

GameEntry entry_of(const GameRecord& game, std::int64_t time) {
  const Position& end = game.position();
  return {.rules = nearest_rules_spec(game.rules()),
          .opponent = Opponent::Person,
          .store = end.store(Side::South),
          .opponent_store = end.store(Side::North),
          .result = result_of_margin(end.store(Side::South) - end.store(Side::North)),
          .time = time,
          .line = game_text(game),
          .ending = has_ended(game) ? HowEnded::PlayedOut : HowEnded::Unfinished};
}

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
