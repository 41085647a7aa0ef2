// How soon the tutor knows, on positions from seeded games between the easy and medium levels:
// every move's exact value by the stones on the board, and whether there is a win in 10.
// Usage: exactness [wins]

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <functional>
#include <vector>

#include "match/advice.hpp"
#include "match/review.hpp"
#include "rules/game_record.hpp"
#include "rules/packed.hpp"
#include "rules/rule_set.hpp"
#include "search/opponent.hpp"
#include "search/prove.hpp"

namespace mangala {
namespace {

constexpr int games = 30;
constexpr double least_percent = 95;
constexpr double frame_ms = 16;

std::vector<Position> positions_from_games(const RuleSet& rules) {
  std::vector<Position> positions;
  for (int seed = 0; seed < games; ++seed) {
    for (GameRecord game(rules, start_position(rules)); game.position().to_move();) {
      const Position& position = game.position();
      positions.push_back(position);
      const bool is_easy = seed % 3 == (position.to_move() == Side::South ? 0 : 1);
      game.play(choose_move(rules, position, is_easy ? Level::Easy : Level::Medium,
                            static_cast<std::uint64_t>(seed))
                    .pit);
    }
  }
  return positions;
}

/// Prints one line, and returns the percentage that was settled in time.
double measure(const std::string& what, const std::vector<Position>& positions, double most_ms,
               const std::function<bool(const Position&)>& settle) {
  std::vector<double> times;
  double in_time = 0;
  for (const Position& position : positions) {
    const std::clock_t began = std::clock();
    const bool settled = settle(position);
    times.push_back(1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
    in_time += settled && times.back() <= most_ms ? 1 : 0;
  }
  std::sort(times.begin(), times.end());
  const double percent = 100 * in_time / static_cast<double>(times.size());
  std::printf("%-34s %9zu %7.1f%% %10.2f %8.2f %9.2f\n", what.c_str(), times.size(), percent,
              times[times.size() / 2], times[times.size() * 95 / 100], times.back());
  std::fflush(stdout);
  return percent;
}

std::vector<Position> with_stones(std::vector<Position> positions, int least, int most) {
  std::erase_if(positions, [&](const Position& position) {
    const int stones = PackedBoard(position).stones_in_play();
    return stones < least || stones > most;
  });
  return positions;
}

bool measure_values() {
  const RuleSet mangala;
  const std::vector<Position> positions = positions_from_games(mangala);
  const auto review_is_exact = [&](const Position& position) {
    return assess(mangala, position, {review_nodes}).back().outlook.exact;
  };
  const auto hint_is_exact = [&](const Position& position) {
    return advise_move({mangala, position}).outlook.exact;
  };
  const bool met = measure("every move, up to 20 stones", with_stones(positions, 0, 20), 1000,
                           review_is_exact) >= least_percent;
  measure("every move, 21 to 26 stones", with_stones(positions, 21, 26), 1000, review_is_exact);
  measure("hint, 27 to 32 stones", with_stones(positions, 27, 32), 1000, hint_is_exact);
  return met;
}

/// Takes every `step`th position that is not decided yet.
bool measure_wins(const std::string& name, const RuleSet& rules, double most_ms,
                  std::size_t step = 1) {
  std::vector<Position> open;
  std::size_t seen = 0;
  for (const Position& position : positions_from_games(rules)) {
    if (!decided_winner(position) && seen++ % step == 0) {
      open.push_back(position);
    }
  }
  return measure("win in 10, " + name, open, most_ms, [&](const Position& position) {
           return prove_fastest(rules, position, {.moves = 10}, {}).reachable != Answer::Undecided;
         }) >= least_percent;
}

bool run(bool only_wins) {
  std::printf("%-34s %9s %8s %10s %8s %9s\n", "", "positions", "in time", "median ms", "95% ms",
              "worst ms");
  bool met = only_wins || measure_values();
  met &= measure_wins("mangala", preset(Preset::Mangala), frame_ms);
  met &= measure_wins("kalah", preset(Preset::Kalah), frame_ms);
  met &=
      measure_wins("mangala with castles", {.castles = 6, .castle_last_pit = false}, 3 * frame_ms);
  met &= measure_wins("kale", preset(Preset::Kale), 3 * frame_ms, 3);
  met &= measure_wins("mangala on nine pits", {.pits = 9}, 3 * frame_ms, 30);
  return met;
}

}  // namespace
}  // namespace mangala

int main(int argc, char** argv) {
  try {
    return mangala::run(argc > 1 && std::string(argv[1]) == "wins") ? 0 : 1;
  } catch (const std::exception& error) {
    std::puts(error.what());
    return 2;
  }
}
