// The perfect level's games against the others, and how many hints are exact in whole games against
// the medium level. Usage: perfect [PRESET]

#include <cstdio>

#include "match/advice.hpp"
#include "rules/rule_set.hpp"
#include "solver/book.hpp"
#include "tests/support/series.hpp"

namespace {

using namespace mangala;
using namespace mangala::test;

constexpr double most_milliseconds = 1000;
constexpr double least_percent_exact = 99;
constexpr int games_with_hints = 100;

struct Record {
  int won = 0;
  int drawn = 0;
  /// Games that ended worse than the book's value of their start.
  int thrown_away = 0;
  double slowest_milliseconds = 0;
};

/// The hard level with a lapse now and then, which makes close games. Those cost the most.
Pit slipping_move(const GameRecord& game, std::uint64_t seed) {
  const bool slips = seed % 5 == 0;
  return choose_move(game, slips ? Level::Medium : Level::Hard, seed).pit;
}

GameResult result_at_start(const RuleSet& rules, Side starter) {
  const int margin = book_moves(rules, start_position(rules)).front().outlook.margin;
  return result_of_margin(starter == Side::South ? margin : -margin);
}

/// South's result, in a game that stops once it is decided.
GameResult play_game(const RuleSet& rules, const Contestant& other, int number, Record& record) {
  Position position = start_position(rules);
  position.set_to_move(number % 2 == 0 ? Side::South : Side::North);
  const GameResult at_start = result_at_start(rules, position.to_move().value());
  SeededDice seeds(static_cast<std::uint64_t>(number));
  while (position.to_move() && !decided_winner(position)) {
    const bool is_own_move = position.to_move() == Side::South;
    const std::clock_t began = std::clock();
    const Pit pit =
        (is_own_move ? computer(Level::Perfect) : other).move({rules, position}, seeds.next());
    const double milliseconds = 1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
    record.slowest_milliseconds =
        std::max(record.slowest_milliseconds, is_own_move ? milliseconds : 0);
    position = play(rules, position, pit).after;
  }
  const GameResult result =
      result_of_margin(position.store(Side::South) - position.store(Side::North));
  record.thrown_away += result < at_start ? 1 : 0;
  return result;
}

bool holds_its_own(const RuleSet& rules, const Contestant& other, int games) {
  Record record;
  for (int number = 0; number < games; ++number) {
    const GameResult result = play_game(rules, other, number, record);
    record.won += result == GameResult::Win ? 1 : 0;
    record.drawn += result == GameResult::Draw ? 1 : 0;
  }
  const bool met = record.thrown_away == 0 && record.slowest_milliseconds <= most_milliseconds;
  std::printf(
      "  against %-8s %4d games: %4d won, %2d drawn, %2d lost, %d worse than the start; slowest "
      "move %3.0f ms%s\n",
      other.name.c_str(), games, record.won, record.drawn, games - record.won - record.drawn,
      record.thrown_away, record.slowest_milliseconds, met ? "" : "  MISSED");
  std::fflush(stdout);
  return met;
}

/// Asks for a hint at each of the learner's moves. With no `learner`, the hints are played.
double percent_exact(const RuleSet& rules, const std::optional<Contestant>& learner, int games) {
  int hints = 0;
  int exact = 0;
  int proved = 0;
  const auto ask = [&](const GameRecord& game, std::uint64_t seed) {
    const MoveAdvice advice = advise_move(game);
    ++hints;
    exact += advice.outlook.exact ? 1 : 0;
    proved += advice.outlook.proved() ? 1 : 0;
    return learner ? learner->move(game, seed) : advice.pit;
  };
  play_series(rules, {"", ask}, computer(Level::Medium), games, Until::Over);
  std::printf(
      "  playing %-8s %4d games: %4d hints, %5.1f%% exact, %5.1f%% with the result proved\n",
      learner ? learner->name.c_str() : "hints", games, hints, 100.0 * exact / hints,
      100.0 * proved / hints);
  std::fflush(stdout);
  return 100.0 * exact / hints;
}

bool meets_targets(const RuleSet& rules) {
  const std::vector<std::pair<Contestant, int>> others{
      {{"random", random_move}, 680},   {{"greedy", greedy_move}, 200},
      {computer(Level::Beginner), 200}, {computer(Level::Easy), 300},
      {computer(Level::Medium), 300},   {computer(Level::Adaptive), 100},
      {computer(Level::Hard), 20},      {{"slipping", slipping_move}, 200}};
  bool met = true;
  for (const auto& [other, games] : others) {
    met &= holds_its_own(rules, other, games);
  }
  met &= percent_exact(rules, std::nullopt, games_with_hints) >= least_percent_exact;
  percent_exact(rules, computer(Level::Easy), games_with_hints);
  return met;
}

}  // namespace

int main(int argc, char** argv) {
  bool met = true;
  for (const Preset which : preset_names.values()) {
    if (has_book(preset(which)) && (argc == 1 || preset_names.parse(argv[1]) == which)) {
      std::puts(preset_names.of(which).c_str());
      met &= meets_targets(preset(which));
    }
  }
  return met ? 0 : 1;
}
