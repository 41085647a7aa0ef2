#include "rules/rows.hpp"

#include "rules/position.hpp"
#include "rules/rule_set.hpp"
#include "rules/sowing.hpp"

namespace mangala {
namespace {

PitRow one_stone_in(Pit pit) {
  return PitRow{1} << (8 * (pit.number - 1));
}

/// South stands for the mover.
RowSowing sowing_that_ends_in(Hole landing, PitRows dropped, const RuleSet& rules) {
  RowSowing sowing;
  sowing.dropped = dropped;
  if (landing.is_store()) {
    sowing.passes = rules.repeat_turn ? 0 : sowing.passes;
    return sowing;
  }
  const PitRow last = one_stone_in(landing.pit());
  if (landing.side() == Side::North) {
    sowing.spoilers = rules.pairing ? PitRows{0, last} : sowing.spoilers;
    sowing.victim = last * 0xFF;
  } else if (rules.empty_pit_capture != EmptyPitCapture::Off) {
    sowing.spoilers = {last * 0xFE, 0};
    sowing.victim = one_stone_in(facing(landing, rules.pits).pit()) * 0xFF;
    sowing.lone_stone = last;
    sowing.always = rules.empty_pit_capture == EmptyPitCapture::Always ? ~PitRow{0} : 0;
  }
  return sowing;
}

PitRow collected_by_mover(const RuleSet& rules, Side row) {
  return leftovers_taker(rules, row, Side::South) == Side::South ? ~PitRow{0} : 0;
}

}  // namespace

PitRows rows_of(const PackedBoard& board) {
  return {board.first_eight_pits(board.mover()), board.first_eight_pits(opponent(board.mover()))};
}

bool RowRules::serves(const RuleSet& rules) {
  return uses_only(rules, {{Switch::Pits, most_row_pits},
                           {Switch::Stones, max_stones},
                           {Switch::LeaveOne},
                           {Switch::SowStore},
                           {Switch::RepeatTurn},
                           {Switch::Pairing},
                           {Switch::EmptyPitCapture, static_cast<int>(EmptyPitCapture::Always)},
                           {Switch::CastleLastPit},
                           {Switch::Leftovers, static_cast<int>(Leftovers::Mover)},
                           {Switch::Occurrences, 3}});
}

RowRules::RowRules(const RuleSet& rules, int most_stones)
    : rules_(rules),
      collects_{collected_by_mover(rules, Side::South), collected_by_mover(rules, Side::North)},
      sowings_((static_cast<std::size_t>(most_stones) + 1) * most_row_pits) {
  for (const Pit pit : row_pits(rules.pits)) {
    PitRows dropped;
    Hole landing{Side::South, pit};
    for (int stones = 1; stones <= most_stones; ++stones) {
      if (stones != 2 || !rules.leave_one) {
        landing = next_hole(rules, Side::South, landing);
        dropped.own -= one_stone_in(pit);
        if (!landing.is_store()) {
          (landing.side() == Side::South ? dropped.own : dropped.other) +=
              one_stone_in(landing.pit());
        }
      }
      sowings_[static_cast<std::size_t>(stones * most_row_pits + pit.number - 1)] =
          sowing_that_ends_in(landing, dropped, rules);
    }
  }
}

}  // namespace mangala
