#include "rules/perft.hpp"

#include "rules/position.hpp"
#include "rules/rows.hpp"

namespace mangala {
namespace {

std::uint64_t count_sequences(const PackedRules& rules, const PackedBoard& board, int depth) {
  if (depth == 0) {
    return 1;
  }
  std::uint64_t sequences = 0;
  for (const Pit pit : row_pits(rules.rules().pits)) {
    if (rules.can_play(board, pit)) {
      sequences += count_sequences(rules, rules.play(board, pit).after, depth - 1);
    }
  }
  return sequences;
}

class SequenceCounter {
 public:
  SequenceCounter(const RuleSet& rules, int most_stones) : rules_(rules, most_stones) {}

  std::uint64_t count(PitRows rows, int depth) {
    if (depth == 1) {
      return make_last_moves(rows);
    }
    std::uint64_t sequences = 0;
    for (PitRow pits = occupied_pits(rows.own); pits != 0; pits &= pits - 1) {
      const RowSowing& sowing = rules_.sowing(rows.own, pits);
      if (const PitRows after = sowing.applied_to(rows); !after.has_ended()) {
        const PitRows next = sowing.for_next_mover(after);
        sequences += depth == 2 ? make_last_moves(next) : count(next, depth - 1);
      }
    }
    return sequences;
  }

 private:
  std::uint64_t make_last_moves(PitRows rows) {
    std::uint64_t made = 0;
    for (PitRow pits = occupied_pits(rows.own); pits != 0; pits &= pits - 1) {
      const RowSowing& sowing = rules_.sowing(rows.own, pits);
      const PitRows after = sowing.applied_to(rows);
      last_own_ = after.own;
      last_other_ = after.other;
      last_passes_ = sowing.passes;
      ++made;
    }
    return made;
  }

  RowRules rules_;
  // Volatile, or the compiler would count the last moves without making them.
  volatile PitRow last_own_ = 0;
  volatile PitRow last_other_ = 0;
  volatile PitRow last_passes_ = 0;
};

}  // namespace

std::uint64_t perft(const RuleSet& rules, const Position& position, int depth) {
  const PackedBoard board(position);
  if (depth > 0 && RowRules::serves(rules)) {
    return SequenceCounter(rules, board.stones_in_play()).count(rows_of(board), depth);
  }
  return count_sequences(PackedRules(rules, board.stones_in_play()), board, depth);
}

}  // namespace mangala
