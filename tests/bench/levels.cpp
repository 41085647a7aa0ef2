// Plays each level against the one below it under each preset. Usage: levels [GAMES]

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <functional>
#include <set>
#include <string>

#include "base/dice.hpp"
#include "rules/events.hpp"
#include "rules/game_record.hpp"
#include "rules/notation.hpp"
#include "rules/rule_set.hpp"
#include "search/opponent.hpp"

namespace {

using namespace mangala;

constexpr int default_games = 200;
constexpr double least_score_of_higher_level = 75;
constexpr double least_score_of_beginner = 33;
constexpr double most_milliseconds = 1000;

struct Player {
  std::string name;
  std::function<Pit(const RuleSet&, const Position&, std::uint64_t seed)> move;
};

Pit any_of(const std::vector<Pit>& pits, std::uint64_t seed) {
  const int index = SeededDice(seed).below(static_cast<int>(pits.size()));
  return pits[static_cast<std::size_t>(index)];
}

Pit random_move(const RuleSet& /*rules*/, const Position& position, std::uint64_t seed) {
  return any_of(legal_moves(position), seed);
}

/// Stands for a beginner: banks the most stones now, likes a repeat turn, and never looks ahead.
Pit greedy_move(const RuleSet& rules, const Position& position, std::uint64_t seed) {
  std::vector<Pit> best;
  int most = 0;
  for (const Pit pit : legal_moves(position)) {
    const Move move = play(rules, position, pit);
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

Player computer(Level level) {
  return {level_names.of(level),
          [level](const RuleSet& rules, const Position& position, std::uint64_t seed) {
            return choose_move(rules, position, level, seed).pit;
          }};
}

struct Series {
  double points = 0;
  std::set<std::vector<Pit>> different_games;
  double slowest_milliseconds = 0;
};

/// Stops once the result is decided. Times are processor times, which other work does not disturb.
void play_game(const RuleSet& rules, const Player& south, const Player& north, int number,
               Series& series) {
  Position start = start_position(rules);
  start.set_to_move(number % 2 == 0 ? Side::South : Side::North);
  GameRecord game(rules, start);
  SeededDice seeds(static_cast<std::uint64_t>(number));
  while (game.position().to_move() && !decided_winner(game.position())) {
    const Player& player = game.position().to_move() == Side::South ? south : north;
    const std::clock_t began = std::clock();
    game.play(player.move(rules, game.position(), seeds.next()));
    const double milliseconds = 1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
    series.slowest_milliseconds = std::max(series.slowest_milliseconds, milliseconds);
  }
  const std::optional<Side> winner = decided_winner(game.position());
  series.points += winner == Side::South ? 1 : 0;
  series.points += winner ? 0 : 0.5;
  series.different_games.insert(game.pits());
}

bool meets_target(Preset rules, const Player& player, const Player& other, int games,
                  double least_score) {
  Series series;
  for (int number = 0; number < games; ++number) {
    play_game(preset(rules), player, other, number, series);
  }
  const double score = 100 * series.points / games;
  const bool met = score >= least_score && series.slowest_milliseconds <= most_milliseconds;
  std::printf("%-20s %-6s against %-6s %5.1f%%  %3zu different games  slowest move %5.1f ms%s\n",
              preset_names.of(rules).c_str(), player.name.c_str(), other.name.c_str(), score,
              series.different_games.size(), series.slowest_milliseconds, met ? "" : "  MISSED");
  std::fflush(stdout);
  return met;
}

}  // namespace

int main(int argc, char** argv) {
  const int games = argc > 1 ? parse_count(argv[1]).value_or(0) : default_games;
  if (games == 0) {
    std::fputs("Usage: levels [GAMES]\n", stderr);
    return 2;
  }
  bool met = true;
  Player below{"random", random_move};
  for (const Level level : level_names.values()) {
    for (const Preset rules : preset_names.values()) {
      met &= meets_target(rules, computer(level), below, games, least_score_of_higher_level);
    }
    below = computer(level);
  }
  for (const Preset rules : preset_names.values()) {
    met &= meets_target(rules, {"greedy", greedy_move}, computer(Level::Easy), games,
                        least_score_of_beginner);
  }
  return met ? 0 : 1;
}
