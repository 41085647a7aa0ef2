#include "search/opponent.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/dice.hpp"
#include "rules/events.hpp"
#include "search/exact.hpp"
#include "search/lookahead.hpp"

namespace mangala {
namespace {

struct Strength {
  std::uint64_t nodes = 0;
  /// With 0 it sees what its own move takes, and nothing that follows.
  int turns = 0;
};

constexpr std::array<Strength, 3> strengths{{
    {.nodes = 0, .turns = 0},
    {.nodes = 1000, .turns = 3},
    {.nodes = 150'000, .turns = Lookahead::most_turns},
}};

constexpr std::uint64_t solver_nodes = 600'000;

struct Option {
  Pit pit;
  /// Less than a stone, so that it settles ties and near ties and nothing else.
  int luck = 0;
};

std::vector<Option> shuffled_options(const Position& position, SeededDice& dice) {
  std::vector<Option> options;
  for (const Pit pit : legal_moves(position)) {
    const int place = dice.below(static_cast<int>(options.size()) + 1);
    options.insert(options.begin() + place, {pit, dice.below(Lookahead::stone)});
  }
  return options;
}

/// Moves the best option to the front as soon as it is found, so that a search which is stopped
/// halfway still counts.
Lookahead::Score put_best_first(std::vector<Option>& options, Lookahead& lookahead, int turns) {
  Lookahead::Score best = lookahead.score(options.front().pit, turns);
  for (auto option = options.begin() + 1; option != options.end(); ++option) {
    const int to_beat = best.value + options.front().luck - option->luck;
    const Lookahead::Score score = lookahead.score(option->pit, turns, to_beat);
    best.to_the_end = best.to_the_end && score.to_the_end;
    if (score.value > to_beat) {
      best.value = score.value;
      std::rotate(options.begin(), option, option + 1);
    }
  }
  return best;
}

}  // namespace

ComputerMove choose_move(const RuleSet& rules, const Position& position, Level level,
                         std::uint64_t seed, const std::atomic<bool>* cancel) {
  const Strength& strength = strengths.at(static_cast<std::size_t>(level));
  Lookahead lookahead(rules, position, {strength.nodes, cancel});
  SeededDice dice(seed ^ PackedBoard(position).hash());
  std::vector<Option> options = shuffled_options(position, dice);
  // A computer that passed over a win on the spot, to win by more, would seem to be teasing.
  if (level == Level::Hard && !can_decide_at_once(rules, position)) {
    std::vector<Pit> pits;
    std::transform(options.begin(), options.end(), std::back_inserter(pits),
                   [](const Option& option) { return option.pit; });
    if (const auto best = exact_best_move(rules, position, pits, {solver_nodes, cancel})) {
      return {best->pit, true};
    }
  }
  const bool is_open = !decided_winner(position);

  try {
    for (int turns = 0; turns <= strength.turns && options.size() > 1; ++turns) {
      const Lookahead::Score best = put_best_first(options, lookahead, turns);
      // Taking the nearest win keeps the computer from putting it off for ever.
      if (best.to_the_end || (is_open && best.is_win())) {
        break;
      }
    }
  } catch (const SearchStopped&) {
    return {options.front().pit};
  }
  return {options.front().pit};
}

}  // namespace mangala
