#include "classroom/tournament/systems.hpp"

namespace mangala::tournament {
namespace {

/// The seeds, from 0, down a bracket in which the best meet last: 0, 3, 1, 2.
std::vector<std::size_t> bracket_for(std::size_t players) {
  std::vector<std::size_t> lines{0, 1};
  while (lines.size() < players) {
    std::vector<std::size_t> doubled;
    for (const std::size_t seed : lines) {
      doubled.push_back(seed);
      doubled.push_back(2 * lines.size() - 1 - seed);
    }
    lines = std::move(doubled);
  }
  return lines;
}

std::vector<std::optional<PlayerId>> players_down_the_bracket(const State& state) {
  std::vector<std::optional<PlayerId>> lines;
  if (state.rounds.empty()) {
    const std::vector<PlayerId> seeds = state.active_players();
    for (const std::size_t seed : bracket_for(seeds.size())) {
      lines.push_back(seed < seeds.size() ? std::optional(seeds[seed]) : std::nullopt);
    }
    return lines;
  }
  for (const Pairing& each : state.rounds.back().pairings) {
    lines.push_back(each.second ? state.board({}, each.board).survivor() : each.first);
  }
  lines.resize(lines.size() + lines.size() % 2);
  return lines;
}

}  // namespace

std::vector<Pairing> pair_knock_out(const State& state) {
  const Past past(state);
  const std::vector<std::optional<PlayerId>> lines = players_down_the_bracket(state);
  std::vector<Pairing> pairings;
  for (std::size_t line = 0; line < lines.size(); line += 2) {
    const std::optional<PlayerId> upper = lines[line];
    const std::optional<PlayerId> lower = lines[line + 1];
    pairings.push_back(upper && lower ? past.with_fair_start(*upper, *lower, line % 4 == 0)
                                      : Pairing{upper, lower});
  }
  return pairings;
}

}  // namespace mangala::tournament
