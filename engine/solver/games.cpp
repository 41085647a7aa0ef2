#include "solver/games.hpp"

#include <algorithm>

#include "solver/bounds_table.hpp"

namespace mangala {

bool RowGame::serves(const RuleSet& rules, int most_stones) {
  static_assert(2 * rank_bits <= BoundsTable::key_bits);
  return RowRules::serves(rules) && most_stones <= Bounds::most_stones &&
         arrangements(rules.pits, most_stones) <= std::uint64_t{1} << rank_bits;
}

RowGame::RowGame(const RuleSet& rules, int most_stones, const EndgameTable* endgames,
                 const Guide* guide)
    : rules_(rules, most_stones),
      rank_(rules.pits, most_stones),
      endgames_(endgames),
      guide_(guide),
      table_stones_(endgames != nullptr ? endgames->stones() : 0) {}

PackedGame::PackedGame(const RuleSet& rules, int most_stones)
    : rules_(rules, most_stones),
      castle_bits_(rules.castles > 0 ? static_cast<unsigned>(2 * rules.pits) : 0) {
  const int places = 2 * rules.pits;
  const std::uint64_t ranks = std::uint64_t{1} << (BoundsTable::key_bits - castle_bits_);
  while (most_keyed_stones_ < std::min(most_stones, Bounds::most_stones) &&
         arrangements(places, most_keyed_stones_ + 1) <= ranks) {
    ++most_keyed_stones_;
  }
  for (int place = 1; place <= places; ++place) {
    for (int total = 0; total <= most_keyed_stones_; ++total) {
      rank_terms_.push_back(arrangements(place, total - 1));
    }
  }
}

std::uint64_t PackedGame::key(const PackedBoard& board, int stones) const {
  if (stones > most_keyed_stones_) {
    return no_key;
  }
  std::uint64_t rank = 0;
  std::uint64_t castles = 0;
  const std::uint64_t* terms = rank_terms_.data();
  int total = 0;
  for (const Side side : {board.mover(), opponent(board.mover())}) {
    for (Pit pit; pit.number <= rules_.rules().pits; ++pit.number) {
      const PackedBoard::Lane lane = PackedBoard::lane(side, pit);
      total += board.stones(lane);
      rank += terms[total];
      terms += most_keyed_stones_ + 1;
      castles = castles << 1U | ((board.castle_lanes() >> lane) & 1U);
    }
  }
  return rank << castle_bits_ | castles;
}

}  // namespace mangala
