#include "variants/circles.hpp"

#include <deque>
#include <set>
#include <string>
#include <utility>

#include "mangala/notation.hpp"
#include "rules/position.hpp"
#include "search/meter.hpp"

namespace mangala {
namespace {

/// With fewer than two in a row, a game that ends on an empty row could not go round.
constexpr int most_lone_stones = 2;

Position with_lone_stones(const RuleSet& rules, int in_each_row) {
  Position position(rules.pits);
  for (const Side side : both_sides) {
    for (int stone = 0; stone < in_each_row; ++stone) {
      position.set_stones({side, Pit{1 + stone * rules.pits / in_each_row}}, 1);
    }
    position.set_stones(Hole::store(side), rules.pits * rules.stones - position.row_stones(side));
  }
  return position;
}

std::optional<Trial> way_back_to(const Position& start, const RuleSet& one, const RuleSet& other,
                                 Meter& meter) {
  std::set<std::string> seen;
  std::deque<std::pair<Position, std::vector<Pit>>> waiting{{start, {}}};
  for (; !waiting.empty(); waiting.pop_front()) {
    const Position& position = waiting.front().first;
    for (const Pit pit : legal_moves(one, position)) {
      meter.count_node();
      const Position after = play(one, position, pit).after;
      if (stones_in_play(after) < stones_in_play(start) || !is_legal(other, position, pit) ||
          play(other, position, pit).after != after || !seen.insert(to_string(after)).second) {
        continue;
      }
      std::vector<Pit> moves = waiting.front().second;
      moves.push_back(pit);
      if (after == start) {
        return Trial{start, moves};
      }
      waiting.emplace_back(after, std::move(moves));
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Trial> shortest_circle(const RuleSet& one, const RuleSet& other, Budget budget) {
  std::optional<Trial> circle;
  Meter meter(budget);
  try {
    for (int stones = 1; !circle && one.pits == other.pits && stones <= most_lone_stones;
         ++stones) {
      circle = way_back_to(with_lone_stones(one, stones), one, other, meter);
    }
  } catch (const SearchStopped&) {
    return std::nullopt;
  }
  return circle;
}

}  // namespace mangala
