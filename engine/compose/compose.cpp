#include "compose/compose.hpp"

#include <algorithm>

#include "base/cancel.hpp"
#include "compose/prospect.hpp"
#include "compose/selection.hpp"
#include "search/goal.hpp"

namespace mangala {
namespace {

/// The search is given up after this many positions without a usable puzzle.
constexpr std::uint64_t longest_drought = 30'000'000;
constexpr std::uint64_t largest_effort = 2'000'000'000;
constexpr int most_best_of = 100;

std::uint64_t effort_for(const PuzzleRequest& request) {
  const auto moves = static_cast<std::uint64_t>(request.moves.value_or(4));
  const std::uint64_t for_each = 30'000 * moves * moves * static_cast<unsigned>(request.best_of);
  const std::uint64_t usual = longest_drought + for_each * static_cast<unsigned>(request.count);
  return request.effort.value_or(std::min(usual, largest_effort));
}

/// Enough to keep threads busy, and few enough for progress to be seen.
std::size_t games_in_a_batch(const PuzzleRequest& request, const ComposeOptions& options) {
  if (!options.spread) {
    return 4;
  }
  return request.moves.value_or(0) > 4 ? 32 : 128;
}

void validate(const PuzzleRequest& request) {
  const auto require = [](const char* key, int value, int least, int most) {
    if (value < least || value > most) {
      throw Error(msg("compose.out-of-range")
                      .with("what", msg(std::string("compose.") + key))
                      .with("least", least)
                      .with("most", most));
    }
  };
  validate(request.rules.rule_set());
  if (!can_compose(request.goal)) {
    throw Error(msg("compose.bad-goal").with("goal", goal_type_names.of(request.goal)));
  }
  require("moves", request.moves.value_or(1), 1, longest_puzzle);
  require("difficulty", request.difficulty.value_or(1), 1, limits::difficulty);
  require("count", request.count, 1, most_puzzles);
  require("best-of", request.best_of, 1, most_best_of);
  require("most-stones", request.most_stones, 0, max_stones);
  require("least-stones", request.least_stones, 0, request.most_stones);
}

std::vector<Prospect> search_batch(const PuzzleRequest& request, const ComposeOptions& options,
                                   std::uint64_t first_game) {
  std::vector<Prospect> batch(games_in_a_batch(request, options));
  const auto search = [&](std::size_t index) {
    batch[index] = prospect(request, first_game + index, options.cancel);
  };
  if (options.spread) {
    options.spread(batch.size(), search);
    return batch;
  }
  for (std::size_t index = 0; index < batch.size(); ++index) {
    search(index);
  }
  return batch;
}

/// Games are taken in by their numbers, however they were searched, so threads change nothing.
ComposeEnding fill(PuzzleSelection& selection, std::uint64_t& games, const PuzzleRequest& request,
                   const ComposeOptions& options) {
  const std::uint64_t effort = effort_for(request);
  std::uint64_t nodes = 0;
  std::uint64_t nodes_at_last_find = 0;
  while (true) {
    std::vector<Prospect> batch = search_batch(request, options, games);
    if (is_cancelled(options.cancel)) {
      return ComposeEnding::Cancelled;
    }
    for (Prospect& found : batch) {
      ++games;
      nodes += found.nodes;
      if (found.puzzle && selection.offer(std::move(*found.puzzle))) {
        nodes_at_last_find = nodes;
      }
      if (selection.is_full()) {
        return ComposeEnding::Complete;
      }
      if (nodes >= effort || (!request.effort && nodes - nodes_at_last_find >= longest_drought)) {
        return ComposeEnding::OutOfEffort;
      }
    }
    if (options.progress) {
      options.progress(selection.chosen(), games);
    }
  }
}

}  // namespace

Composition compose(const PuzzleRequest& request, const ComposeOptions& options) {
  validate(request);
  if (request.theme && !can_occur(*request.theme, request.rules.rule_set())) {
    return {.ending = ComposeEnding::ThemeIsOff};
  }
  PuzzleSelection selection(request, options.patterns_in_use);
  Composition composition;
  const ComposeEnding ending = fill(selection, composition.games, request, options);
  selection.settle_for_the_rest();
  composition.ending = selection.is_full() ? ComposeEnding::Complete : ending;
  composition.puzzles = selection.chosen();
  std::stable_sort(composition.puzzles.begin(), composition.puzzles.end(),
                   [](const Puzzle& left, const Puzzle& right) {
                     return estimate_difficulty(left.features) <
                            estimate_difficulty(right.features);
                   });
  return composition;
}

Message describe_composition(const PuzzleRequest& request, const Composition& composition) {
  constexpr Names<ComposeEnding, 4> endings{{"complete", "short", "theme-is-off", "cancelled"}};
  return msg("compose.ending." + endings.of(composition.ending))
      .with("found", static_cast<std::int64_t>(composition.puzzles.size()))
      .with("count", request.count)
      .with("games", static_cast<std::int64_t>(composition.games))
      .with("theme", request.theme ? theme_name(*request.theme) : Message());
}

}  // namespace mangala
