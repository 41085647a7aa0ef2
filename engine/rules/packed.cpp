#include "rules/packed.hpp"

#include <algorithm>
#include <bit>

#include "rules/events.hpp"
#include "rules/position.hpp"
#include "rules/rule_set.hpp"
#include "rules/sowing.hpp"

namespace mangala {
namespace {

constexpr std::array<std::uint32_t, 2> row_lanes{0x100FFU, 0x2FF00U};

bool has_fast_move(const RuleSet& rules) {
  return uses_only(rules, {{Switch::Pits, max_pits},
                           {Switch::Stones, max_stones},
                           {Switch::LeaveOne},
                           {Switch::SowStore},
                           {Switch::RepeatTurn},
                           {Switch::Pairing},
                           {Switch::EmptyPitCapture, static_cast<int>(EmptyPitCapture::Always)},
                           {Switch::Castles, max_pits},
                           {Switch::CastleLastPit},
                           {Switch::Leftovers, static_cast<int>(Leftovers::Mover)},
                           {Switch::EndsWhen},
                           {Switch::TwinCastles},
                           {Switch::SkipOrigin},
                           {Switch::TwosAndThrees},
                           {Switch::GrandSlam},
                           {Switch::MustFeed},
                           {Switch::Occurrences, 3}});
}

Hole next_from(Hole origin, const RuleSet& rules, Hole hole) {
  const Hole next = next_hole(rules, origin.side(), hole);
  return rules.skip_origin && next == origin ? next_hole(rules, origin.side(), next) : next;
}

void fire(PackedMove& move, Rule rule) {
  move.fired_bits |= static_cast<std::uint8_t>(1U << static_cast<unsigned>(rule));
}

void bank(PackedMove& move, Side side, int stones) {
  move.gain[index_of(side)] += static_cast<std::uint8_t>(stones);
}

void capture(PackedMove& move, Side mover, Rule rule, int stones) {
  fire(move, rule);
  bank(move, mover, stones);
  move.captured = static_cast<std::uint8_t>(stones);
}

}  // namespace

PackedBoard::PackedBoard(const Position& position) {
  for (const Side side : both_sides) {
    for (const Pit pit : row_pits(position.pits())) {
      add(lane(side, pit), position.stones({side, pit}));
      if (position.is_castle({side, pit})) {
        words_[2] |= std::uint64_t{1} << (first_castle_bit + lane(side, pit));
      }
    }
  }
  if (position.to_move() == Side::North) {
    words_[2] |= std::uint64_t{1} << mover_bit;
  }
}

void PackedBoard::add(Lane at, int count) {
  words_[at / 8] += static_cast<std::uint64_t>(count) << (at % 8 * 8);
}

int PackedBoard::take(Lane at) {
  const int count = stones(at);
  words_[at / 8] &= ~(std::uint64_t{0xFF} << (at % 8 * 8));
  return count;
}

PackedRules::PackedRules(const RuleSet& rules, int most_stones)
    : rules_(rules),
      is_fast_(has_fast_move(rules)),
      counts_(static_cast<std::size_t>(most_stones) + 1),
      sowings_(counts_ * 2 * static_cast<std::size_t>(rules.pits)) {
  for (const Side side : both_sides) {
    for (const Pit pit : row_pits(rules.pits)) {
      // Each sowing is the one before it with one more stone dropped.
      Sowing sowing{.landing = {side, pit}};
      for (int stones = 1; stones <= most_stones; ++stones) {
        if (stones == 2 && rules.leave_one) {
          sowing.dropped.add(PackedBoard::lane(side, pit), 1);
        } else if (sowing.landing = next_from({side, pit}, rules, sowing.landing);
                   sowing.landing.is_store()) {
          ++sowing.in_store;
        } else {
          sowing.dropped.add(PackedBoard::lane(sowing.landing.side(), sowing.landing.pit()), 1);
        }
        sowings_[slot(side, pit, stones)] = sowing;
      }
    }
  }
}

std::size_t PackedRules::slot(Side side, Pit pit, int stones) const {
  const std::size_t origin = static_cast<std::size_t>(pit.number - 1) * 2 + index_of(side);
  return origin * counts_ + static_cast<std::size_t>(stones);
}

PackedMove PackedRules::play_plainly(const PackedBoard& board, Pit pit) const {
  Position before(rules_.pits);
  before.set_to_move(board.mover());
  for (const Side side : both_sides) {
    for (const Pit each : row_pits(rules_.pits)) {
      const PackedBoard::Lane lane = PackedBoard::lane(side, each);
      before.set_stones({side, each}, board.stones(lane));
      before.set_castle({side, each}, board.is_castle(lane));
    }
  }
  return packed(mangala::play(rules_, before, pit));
}

PackedMove packed(const Move& plain) {
  PackedMove move{.after = PackedBoard(plain.after),
                  .captured = static_cast<std::uint8_t>(captured_by(plain))};
  for (const Side side : both_sides) {
    bank(move, side, plain.after.store(side) - plain.before.store(side));
    move.collected[index_of(side)] = static_cast<std::uint8_t>(tally(plain, side).collected);
  }
  for (const Rule rule : plain.fired) {
    fire(move, rule);
  }
  return move;
}

PackedMove PackedRules::play(const PackedBoard& board, Pit pit) const {
  if (!is_fast_) [[unlikely]] {
    return play_plainly(board, pit);
  }
  const Side mover = board.mover();
  PackedMove move{.after = board};
  PackedBoard& after = move.after;

  const Sowing& sowing = sowings_[slot(mover, pit, after.take(PackedBoard::lane(mover, pit)))];
  for (std::size_t word = 0; word < after.words_.size(); ++word) {
    after.words_[word] += sowing.dropped.words_[word];
  }
  bank(move, mover, sowing.in_store);
  for (std::uint32_t castles = board.castle_lanes(); castles != 0; castles &= castles - 1) {
    const auto lane = static_cast<PackedBoard::Lane>(std::countr_zero(castles));
    const bool in_south_row = ((row_lanes[0] >> lane) & 1U) != 0;
    bank(move, in_south_row ? Side::North : Side::South, after.take(lane));
  }

  if (!sowing.landing.is_store()) {
    settle_in_pit(move, mover, sowing.landing);
  } else if (rules_.repeat_turn) {
    fire(move, Rule::RepeatTurn);
  }
  if (!move.fired(Rule::RepeatTurn)) {
    after.words_[2] ^= std::uint64_t{1} << PackedBoard::mover_bit;
  }
  if ((after.row_is_empty(Side::South) || after.row_is_empty(Side::North)) &&
      !(outlasts_an_empty_row(rules_) && has_a_move(after))) {
    collect(move, mover);
  }
  return move;
}

void PackedRules::settle_in_pit(PackedMove& move, Side mover, Hole landing) const {
  PackedBoard& after = move.after;
  const PackedBoard::Lane lane = PackedBoard::lane(landing.side(), landing.pit());
  const int count = after.stones(lane);
  const bool fell_in_castle = count == 0;
  if (fell_in_castle) {
    return;
  }
  if (landing.side() == mover) {
    if (count > 1 || rules_.empty_pit_capture == EmptyPitCapture::Off) {
      return;
    }
    const PackedBoard::Lane across =
        PackedBoard::lane(opponent(mover), Pit{rules_.pits + 1 - landing.pit().number});
    const int facing_stones = after.stones(across);
    if (facing_stones > 0 ? !spares(after, opponent(mover), facing_stones)
                          : rules_.empty_pit_capture == EmptyPitCapture::Always) {
      capture(move, mover, Rule::EmptyPitCapture, after.take(across) + after.take(lane));
    }
  } else if (rules_.twos_and_threes && is_two_or_three(count)) {
    take_chain(move, mover, landing.pit());
  } else if (spares(after, landing.side(), count)) {
    return;
  } else if (rules_.pairing && count % 2 == 0) {
    capture(move, mover, Rule::Pairing, after.take(lane));
  } else if (count == castle_stones && rules_.castles > 0) {
    const int owned = std::popcount(after.castle_lanes() & row_lanes[index_of(landing.side())]);
    const bool is_protected = !rules_.castle_last_pit && landing.pit().number == rules_.pits;
    const bool is_twin =
        !rules_.twin_castles && after.is_castle(PackedBoard::lane(mover, landing.pit()));
    if (owned < rules_.castles && !is_protected && !is_twin) {
      capture(move, mover, Rule::Castle, after.take(lane));
      after.words_[2] |= std::uint64_t{1} << (PackedBoard::first_castle_bit + lane);
    }
  }
}

void PackedRules::take_chain(PackedMove& move, Side mover, Pit last) const {
  const Side row = opponent(mover);
  PackedBoard taken = move.after;
  int stones = 0;
  for (Pit pit = last;
       pit.number >= 1 && is_two_or_three(taken.stones(PackedBoard::lane(row, pit)));
       --pit.number) {
    stones += taken.take(PackedBoard::lane(row, pit));
  }
  if (!spares(move.after, row, stones)) {
    move.after = taken;
    capture(move, mover, Rule::TwosAndThrees, stones);
  }
}

bool PackedRules::spares(const PackedBoard& board, Side row, int stones) const {
  return !rules_.grand_slam && stones == board.row_stones(row);
}

bool PackedRules::feeds_if_it_must(const PackedBoard& board, Pit pit) const {
  const Side other = opponent(board.mover());
  if (!board.row_is_empty(other)) {
    return true;
  }
  Pit first_open;
  while (first_open.number <= rules_.pits &&
         board.is_castle(PackedBoard::lane(other, first_open))) {
    ++first_open.number;
  }
  return sowing_reaches(rules_, pit, board.stones(PackedBoard::lane(board.mover(), pit)),
                        first_open);
}

bool PackedRules::has_a_move(const PackedBoard& board) const {
  const std::span<const Pit> pits = row_pits(rules_.pits);
  return std::any_of(pits.begin(), pits.end(), [&](Pit pit) { return can_play(board, pit); });
}

void PackedRules::collect(PackedMove& move, Side mover) const {
  fire(move, Rule::Collect);
  for (const Side row : both_sides) {
    const Side taker = leftovers_taker(rules_, row, mover);
    const int stones = move.after.row_stones(row);
    bank(move, taker, stones);
    move.collected[index_of(taker)] += static_cast<std::uint8_t>(stones);
  }
  const std::uint64_t castles = move.after.castle_lanes();
  move.after.words_ = {0, 0, castles << PackedBoard::first_castle_bit};
}

}  // namespace mangala
