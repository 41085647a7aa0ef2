// Plays the levels against one another and against two plain players. Usage:
// levels [GAMES [quick] [PRESET...]]
// `quick` leaves out the hard level, which takes most of the time.

#include <cstdio>

#include "rules/notation.hpp"
#include "rules/rule_set.hpp"
#include "tests/support/series.hpp"

namespace {

using namespace mangala;
using namespace mangala::test;

constexpr int default_games = 200;
constexpr double most_milliseconds = 1000;

struct Pairing {
  Contestant player;
  Contestant other;
  double least_score = 0;
};

bool meets_target(Preset rules, const Pairing& pairing, int games) {
  const Series series =
      play_series(preset(rules), pairing.player, pairing.other, games, Until::Decided);
  const bool met =
      series.score >= pairing.least_score && series.slowest_milliseconds <= most_milliseconds;
  std::printf("%-20s %-8s against %-8s %5.1f%%  %3zu different games  slowest move %5.1f ms%s\n",
              preset_names.of(rules).c_str(), pairing.player.name.c_str(),
              pairing.other.name.c_str(), series.score, series.different_games.size(),
              series.slowest_milliseconds, met ? "" : "  MISSED");
  std::fflush(stdout);
  return met;
}

/// The adaptive level has to end nearer to its opponent than the medium level does.
bool keeps_close(Preset rules, const Contestant& other, int games) {
  const auto series_of = [&](Level level) {
    return play_series(preset(rules), computer(level), other, games, Until::Over);
  };
  const Series adaptive = series_of(Level::Adaptive);
  const Series medium = series_of(Level::Medium);
  const bool met = adaptive.gap < medium.gap;
  std::printf(
      "%-20s final gap to %-6s adaptive %4.1f (scores %4.1f%%)  easy %4.1f  medium %4.1f%s\n",
      preset_names.of(rules).c_str(), other.name.c_str(), adaptive.gap, adaptive.score,
      series_of(Level::Easy).gap, medium.gap, met ? "" : "  MISSED");
  std::fflush(stdout);
  return met;
}

/// All of them if none is named, and none if a name is unknown.
std::vector<Preset> named_presets(int argc, char** argv, int first) {
  std::vector<Preset> presets;
  for (int index = first; index < argc; ++index) {
    const std::optional<Preset> named = parse_preset(argv[index]);
    if (!named) {
      return {};
    }
    presets.push_back(*named);
  }
  const auto all = preset_names.values();
  return presets.empty() ? std::vector<Preset>(all.begin(), all.end()) : presets;
}

}  // namespace

int main(int argc, char** argv) {
  const int games = argc > 1 ? parse_count(argv[1]).value_or(0) : default_games;
  const bool is_quick = argc > 2 && std::string(argv[2]) == "quick";
  const std::vector<Preset> presets = named_presets(argc, argv, is_quick ? 3 : 2);
  if (games == 0 || presets.empty()) {
    std::fputs("Usage: levels [GAMES [quick] [PRESET...]]\n", stderr);
    return 2;
  }
  const Contestant random{"random", random_move};
  const Contestant greedy{"greedy", greedy_move};
  const Contestant easy = computer(Level::Easy);
  const Contestant medium = computer(Level::Medium);
  std::vector<Pairing> pairings{{greedy, computer(Level::Beginner), 70},
                                {random, computer(Level::Beginner)},
                                {greedy, easy, 33},
                                {easy, random, 75},
                                {medium, easy, 75}};
  if (!is_quick) {
    pairings.push_back({computer(Level::Hard), medium, 75});
  }
  bool met = true;
  for (const Pairing& pairing : pairings) {
    for (const Preset rules : presets) {
      met &= meets_target(rules, pairing, games);
    }
  }
  for (const Preset rules : presets) {
    // Elsewhere the first level is tuned against the greedy player alone.
    const bool is_relative = rules == Preset::Oware || rules == Preset::Togyzqumalaq;
    met &= meets_target(rules, {easy, computer(Level::Beginner), is_relative ? 75.0 : 0.0}, games);
  }
  for (const Preset rules : presets) {
    for (const Contestant& other : {random, greedy, easy, medium}) {
      met &= rules == Preset::KalahEmptyCapture || keeps_close(rules, other, games);
    }
  }
  return met ? 0 : 1;
}
