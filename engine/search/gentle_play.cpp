#include "search/gentle_play.hpp"

#include <cstdlib>
#include <optional>
#include <utility>

#include "rules/events.hpp"
#include "search/lookahead.hpp"

namespace mangala {
namespace {

constexpr std::uint64_t gentle_nodes = 5000;

/// The first of the cheapest pits, in the deepest search that finishes. Each search ends on the
/// opponent's turn, so that no gain is counted without its reply.
template <typename Cost>
Pit cheapest(const std::vector<Pit>& pits, int most_turns, Cost cost_of) {
  Pit chosen = pits.front();
  try {
    for (int turns = 0; turns <= most_turns && pits.size() > 1; turns += 2) {
      std::optional<std::pair<int, Pit>> least;
      for (const Pit pit : pits) {
        if (const int cost = cost_of(pit, turns); !least || cost < least->first) {
          least = {cost, pit};
        }
      }
      chosen = least.value().second;
    }
  } catch (const SearchStopped&) {
    return chosen;
  }
  return chosen;
}

}  // namespace

Pit generous_move(const GameRecord& game, const std::vector<Pit>& pits,
                  const std::atomic<bool>* cancel) {
  std::vector<Pit> gaining = pits;
  std::erase_if(gaining,
                [&](Pit pit) { return gained_by(play(game.rules(), game.position(), pit)) == 0; });
  Lookahead lookahead(game, {gentle_nodes, cancel});
  return cheapest(gaining.empty() ? pits : gaining, 2,
                  [&](Pit pit, int turns) { return lookahead.score(pit, turns).value; });
}

Pit levelling_move(const GameRecord& game, const std::vector<Pit>& pits,
                   const std::atomic<bool>* cancel) {
  // The search expects best play, and a learner misses some of what it leaves them.
  constexpr int margin_to_aim_at = -2;
  constexpr int most_turns = 6;
  // The stores as they stand count a little too, so that the game also looks close.
  constexpr int weight_of_outcome = 4;
  Lookahead lookahead(game, {gentle_nodes, cancel});
  return cheapest(pits, most_turns, [&](Pit pit, int turns) {
    return weight_of_outcome * std::abs(lookahead.score(pit, turns).margin() - margin_to_aim_at) +
           std::abs(lookahead.score(pit, 0).margin());
  });
}

}  // namespace mangala
