#include "search/opponent.hpp"

#include <algorithm>
#include <vector>

#include "base/dice.hpp"
#include "base/mapped.hpp"
#include "rules/events.hpp"
#include "rules/position.hpp"
#include "search/assess.hpp"
#include "search/exact.hpp"
#include "search/gentle_play.hpp"
#include "search/lookahead.hpp"

namespace mangala {
namespace {

struct Strength {
  std::uint64_t nodes = 0;
  /// With 0 it sees what its own move takes, and nothing that follows.
  int turns = 0;
};

Strength strength_of(Level level) {
  switch (level) {
    case Level::Beginner:
    case Level::Easy:
    case Level::Adaptive:
      return {.nodes = 0, .turns = 0};
    case Level::Medium:
      return {.nodes = 1000, .turns = 3};
    default:
      return {.nodes = 150'000, .turns = Lookahead::most_turns};
  }
}

/// This far behind, the first level stops giving stones away and plays as the easy one does.
constexpr int beginners_worst_deficit = 10;
/// A larger game allows that deficit for every so many of its stones.
constexpr int stones_for_each_deficit = 40;
constexpr std::uint64_t solver_nodes = 600'000;
constexpr std::uint64_t perfect_nodes = 800'000;
/// With more stones than this, proving a result may take more than a few seconds.
constexpr int most_stones_to_be_sure = 29;

struct Option {
  Pit pit;
  /// Less than a stone, so that it settles ties and near ties and nothing else.
  int luck = 0;
};

std::vector<Option> shuffled_options(const RuleSet& rules, const Position& position,
                                     SeededDice& dice) {
  std::vector<Option> options;
  for (const Pit pit : legal_moves(rules, position)) {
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

/// The first option that the book or the solver shows to be best.
std::optional<ComputerMove> proved_option(const RuleSet& rules, const Position& position,
                                          const std::vector<Pit>& pits, Budget budget) {
  const std::vector<MoveValue> book = book_moves(rules, position);
  for (const Pit pit : pits) {
    for (const MoveValue& value : book) {
      if (value.pit == pit && value.outlook == book.front().outlook) {
        return ComputerMove{pit};
      }
    }
  }
  if (const std::optional<MoveRange> best = proved_best_move(rules, position, pits, budget)) {
    return ComputerMove{best->pit, best->margin.is_exact()};
  }
  return std::nullopt;
}

/// Where the book's strategy ends, it searches until it is sure of the result.
ComputerMove perfect_move(const GameRecord& game, const std::atomic<bool>* cancel) {
  const RuleSet& rules = game.rules();
  const Position& position = game.position();
  const bool must_be_sure =
      can_play_perfectly(rules) && stones_in_play(position) < Book::of(rules)->least_stones();
  const MoveValue best = best_move(game, {perfect_nodes, cancel}, must_be_sure ? UINT64_MAX : 0);
  const bool will_stay_exact = can_play_perfectly(rules) || book_moves(rules, position).empty();
  return {best.pit, best.outlook.exact && will_stay_exact};
}

bool is_far_behind(const Position& position) {
  const Side mover = position.to_move().value();
  const int deficit = position.store(opponent(mover)) - position.store(mover);
  return deficit >=
         beginners_worst_deficit * std::max(position.total_stones() / stones_for_each_deficit, 1);
}

}  // namespace

bool can_play_perfectly(const RuleSet& rules) {
  const Book* const book = Book::of(rules);
  return book != nullptr && book->least_stones() <= most_stones_to_be_sure + 1;
}

ComputerMove choose_move(const RuleSet& rules, const Position& position, Level level,
                         std::uint64_t seed, const std::atomic<bool>* cancel) {
  return choose_move(GameRecord(rules, position), level, seed, cancel);
}

ComputerMove choose_move(const GameRecord& game, Level level, std::uint64_t seed,
                         const std::atomic<bool>* cancel) {
  if (level == Level::Perfect) {
    return perfect_move(game, cancel);
  }
  const RuleSet& rules = game.rules();
  const Position& position = game.position();
  const Strength strength = strength_of(level);
  Lookahead lookahead(game, {strength.nodes, cancel});
  SeededDice dice(seed ^ PackedBoard(position).hash());
  std::vector<Option> options = shuffled_options(rules, position, dice);
  // A computer that passed over a win on the spot, to win by more, would seem to be teasing.
  if (!can_decide_at_once(rules, position)) {
    const std::vector<Pit> pits = mapped(options, [](const Option& option) { return option.pit; });
    if (level == Level::Beginner && !is_far_behind(position)) {
      return {generous_move(game, pits, cancel)};
    }
    if (level == Level::Adaptive) {
      return {levelling_move(game, pits, cancel)};
    }
    if (level == Level::Hard) {
      if (const auto proved = proved_option(rules, position, pits, {solver_nodes, cancel})) {
        return *proved;
      }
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
