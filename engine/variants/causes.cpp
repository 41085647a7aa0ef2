#include "variants/causes.hpp"

#include <algorithm>
#include <bit>

#include "rules/game_record.hpp"
#include "rules/position.hpp"
#include "variants/switches.hpp"

namespace mangala {
namespace {

std::optional<GameRecord> opened(const RuleSet& rules, const Trial& trial) {
  try {
    const Position start = start_of(rules, trial);
    validate(start, rules);
    return GameRecord(rules, start);
  } catch (const Error&) {
    return std::nullopt;
  }
}

const Position& try_pit(GameRecord& game, Pit pit) {
  return is_legal(game.rules(), game.position(), pit) ? game.play(pit).after : game.position();
}

/// Stops at the first board that strays, which keeps a search over mixtures quick in a long game.
bool follows(const RuleSet& rules, const Trial& trial, const std::vector<Position>& course) {
  std::optional<GameRecord> game = opened(rules, trial);
  if (!game || course.empty()) {
    return !game && course.empty();
  }
  bool agrees = game->position() == course.front();
  for (std::size_t index = 0; agrees && index < trial.moves.size(); ++index) {
    agrees = try_pit(*game, trial.moves[index]) == course[index + 1];
  }
  return agrees;
}

/// A game that ends by repetition needs the moves that led round, though the boards agreed in them.
Trial since_last_agreement(const RuleSet& one, const RuleSet& other, const Trial& trial) {
  const std::vector<Position> ones = course_of(one, trial);
  const std::vector<Position> others = course_of(other, trial);
  for (auto skipped = std::min(std::ssize(ones), std::ssize(others)) - 1; skipped >= 0; --skipped) {
    const auto one_from = ones.begin() + skipped;
    const auto other_from = others.begin() + skipped;
    if (*one_from != *other_from) {
      continue;
    }
    Trial rest{*one_from, {trial.moves.begin() + skipped, trial.moves.end()}};
    if (follows(one, rest, {one_from, ones.end()}) &&
        follows(other, rest, {other_from, others.end()})) {
      return rest;
    }
  }
  return trial;
}

std::vector<Switch> subset(const std::vector<Switch>& switches, unsigned members) {
  std::vector<Switch> chosen;
  for (std::size_t index = 0; index < switches.size(); ++index) {
    if (((members >> index) & 1U) != 0) {
      chosen.push_back(switches[index]);
    }
  }
  return chosen;
}

}  // namespace

Position start_of(const RuleSet& rules, const Trial& trial) {
  return trial.start ? *trial.start : start_position({.pits = rules.pits, .stones = rules.stones});
}

bool is_possible(const Position& position, const RuleSet& rules) {
  return opened(rules, {position}).has_value();
}

std::vector<Position> course_of(const RuleSet& rules, const Trial& trial) {
  std::optional<GameRecord> game = opened(rules, trial);
  if (!game) {
    return {};
  }
  std::vector<Position> course{game->position()};
  for (const Pit pit : trial.moves) {
    course.push_back(try_pit(*game, pit));
  }
  return course;
}

std::vector<Switch> deciding_switches(const RuleSet& own, const RuleSet& other,
                                      const Trial& trial) {
  const Trial parting = since_last_agreement(own, other, trial);
  const std::vector<Position> course = course_of(own, parting);
  std::vector<Switch> differing = differing_switches(own, other);
  for (int size = 0; size < static_cast<int>(differing.size()); ++size) {
    for (unsigned members = 0; members < 1U << differing.size(); ++members) {
      if (static_cast<int>(std::popcount(members)) == size &&
          follows(adopting(other, subset(differing, members), own), parting, course)) {
        return subset(differing, members);
      }
    }
  }
  return differing;
}

bool differs_by_switch_alone(const RuleSet& one, const RuleSet& other, Switch which,
                             const Trial& trial) {
  const std::vector<Position> ones = course_of(one, trial);
  if (ones.empty() || !follows(adopting(other, {which}, one), trial, ones)) {
    return false;
  }
  const std::vector<Position> others = course_of(other, trial);
  return !others.empty() && ones.back() != others.back() &&
         follows(adopting(one, {which}, other), trial, others);
}

}  // namespace mangala
