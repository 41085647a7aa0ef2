#pragma once

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <functional>
#include <set>
#include <string>

#include "base/dice.hpp"
#include "rules/events.hpp"
#include "rules/game_record.hpp"
#include "search/opponent.hpp"

namespace mangala::test {

struct Contestant {
  std::string name;
  std::function<Pit(const GameRecord&, std::uint64_t seed)> move;
};

inline Pit any_of(const std::vector<Pit>& pits, std::uint64_t seed) {
  const int index = SeededDice(seed).below(static_cast<int>(pits.size()));
  return pits[static_cast<std::size_t>(index)];
}

inline Pit random_move(const GameRecord& game, std::uint64_t seed) {
  return any_of(legal_moves(game.rules(), game.position()), seed);
}

/// Stands for a beginner: banks the most stones now, likes a repeat turn, and never looks ahead.
inline Pit greedy_move(const GameRecord& game, std::uint64_t seed) {
  std::vector<Pit> best;
  int most = 0;
  for (const Pit pit : legal_moves(game.rules(), game.position())) {
    const Move move = play(game.rules(), game.position(), pit);
    const int worth = tally(move, move.mover).gain() + (fired(move, Rule::RepeatTurn) ? 1 : 0);
    if (worth > most) {
      best.clear();
      most = worth;
    }
    if (worth == most) {
      best.push_back(pit);
    }
  }
  return any_of(best, seed);
}

inline Contestant computer(Level level) {
  return {level_names.of(level), [level](const GameRecord& game, std::uint64_t seed) {
            return choose_move(game, level, seed).pit;
          }};
}

/// As the first player saw it.
struct Series {
  /// In percent. A draw counts half.
  double score = 0;
  /// The mean difference between the stores, whoever won.
  double gap = 0;
  std::set<std::vector<Pit>> different_games;
  /// Processor time, which other work does not disturb.
  double slowest_milliseconds = 0;
};

enum class Until : std::uint8_t { Decided, Over };

/// Seeded games with alternating starters.
inline Series play_series(const RuleSet& rules, const Contestant& south, const Contestant& north,
                          int games, Until until) {
  Series series;
  for (int number = 0; number < games; ++number) {
    Position start = start_position(rules);
    start.set_to_move(number % 2 == 0 ? Side::South : Side::North);
    GameRecord game(rules, start);
    SeededDice seeds(static_cast<std::uint64_t>(number));
    while (game.position().to_move() &&
           (until == Until::Over || !decided_winner(game.position()))) {
      const Contestant& player = game.position().to_move() == Side::South ? south : north;
      const std::clock_t began = std::clock();
      game.play(player.move(game, seeds.next()));
      series.slowest_milliseconds =
          std::max(series.slowest_milliseconds,
                   1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
    }
    const int lead = game.position().store(Side::South) - game.position().store(Side::North);
    series.score += 50.0 * (1 + std::clamp(lead, -1, 1)) / games;
    series.gap += static_cast<double>(std::abs(lead)) / games;
    series.different_games.insert(game.pits());
  }
  return series;
}

}  // namespace mangala::test
