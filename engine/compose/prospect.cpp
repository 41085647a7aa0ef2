#include "compose/prospect.hpp"

#include <algorithm>

#include "base/dice.hpp"
#include "compose/examine.hpp"
#include "compose/games.hpp"
#include "rules/position.hpp"

namespace mangala {
namespace {

/// Many games share their first moves, so puzzles from there would be alike.
constexpr std::size_t opening_moves = 4;
/// Playing a move and setting up a search cost about as much as this many searched positions.
constexpr std::uint64_t nodes_for_a_move = 10;
constexpr std::uint64_t nodes_for_a_start = 50;

/// A proof that takes more is given up. That also keeps every puzzle quick to check and to judge.
std::uint64_t proof_nodes(int moves) {
  return std::uint64_t{5000} * static_cast<unsigned>(moves + 1);
}

int choose_length(const PuzzleRequest& request, SeededDice& dice) {
  if (request.moves) {
    return *request.moves;
  }
  if (request.goal == GoalType::Defend) {
    return 1 + dice.below(3);
  }
  if (request.difficulty) {
    return std::max(1, *request.difficulty - 1 + dice.below(3));
  }
  return 2 + dice.below(request.goal == GoalType::Win ? 3 : 2);
}

/// With so many stones in play for each one that the mover needs, nearly any move wins in the end.
bool is_one_sided(const Position& position) {
  const int needed = stones_to_win(position) - position.store(position.to_move().value());
  return stones_in_play(position) > 3 * needed;
}

/// Where in the game to look. Forced wins lie shortly before its end; other goals lie anywhere.
std::vector<std::size_t> places_to_examine(const PuzzleRequest& request, const PlausibleGame& game,
                                           int moves, SeededDice& dice) {
  std::vector<std::size_t> places;
  for (std::size_t place = game.positions.size(); place-- > 0;) {
    const Position& position = game.positions[place];
    const int stones = stones_in_play(position);
    const bool asked_for_many = request.least_stones > position.total_stones() * 3 / 4;
    if (stones >= request.least_stones && stones <= request.most_stones &&
        (place >= opening_moves || asked_for_many)) {
      places.push_back(place);
    }
  }
  if (request.goal == GoalType::Win) {
    places.resize(std::min(places.size(), 2 * static_cast<std::size_t>(moves) + 6));
    // A theme may be too rare to do without them, and a few games keep them for like requests.
    if ((!request.theme || request.holds_out_for_sharp) && dice.below(8) != 0) {
      std::erase_if(places, [&](std::size_t place) { return is_one_sided(game.positions[place]); });
    }
    return places;
  }
  constexpr std::size_t sample = 8;
  while (places.size() > sample) {
    places.erase(places.begin() + dice.below(static_cast<int>(places.size())));
  }
  return places;
}

}  // namespace

Prospect prospect(const PuzzleRequest& request, std::uint64_t game_number,
                  const std::atomic<bool>* cancel) {
  const RuleSet rules = request.rules.rule_set();
  SeededDice dice(SeededDice(SeededDice(request.seed).next() + game_number).next());
  const int moves = choose_length(request, dice);
  const PlausibleGame game = plausible_game(rules, dice.next());

  Prospect found{.nodes = nodes_for_a_start + nodes_for_a_move * game.moves.size()};
  int given_up = 0;
  for (const std::size_t place : places_to_examine(request, game, moves, dice)) {
    Meter meter({proof_nodes(moves), cancel});
    std::optional<Puzzle> puzzle;
    try {
      puzzle = examine(request, rules, game.positions[place], moves, meter);
    } catch (const SearchStopped&) {
      ++given_up;
    }
    found.nodes += nodes_for_a_start + meter.nodes();
    if (puzzle && request.goal == GoalType::Win) {
      found.nodes += weigh_wrong_moves(rules, *puzzle);
    }
    if (puzzle && (!found.puzzle || merit(puzzle->features) > merit(found.puzzle->features))) {
      puzzle->history = game.moves;
      puzzle->history.resize(place);
      found.puzzle = std::move(puzzle);
    }
    // The places run backwards through the game, and earlier ones are harder still.
    if (given_up == 2) {
      break;
    }
  }
  return found;
}

}  // namespace mangala
