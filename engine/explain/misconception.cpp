#include "explain/misconception.hpp"

#include <algorithm>
#include <array>

#include "rules/position.hpp"
#include "rules/rule_set.hpp"

namespace mangala {
namespace {

template <Rule Which>
bool has(const RuleSet& rules) {
  return has_rule(rules, Which);
}

template <Rule Which>
bool lacks(const RuleSet& rules) {
  return !has_rule(rules, Which);
}

template <Rule Which>
bool has_fired(const Move& move) {
  return fired(move, Which);
}

Hole lone_stone_stays(const RuleSet& rules, const Move& move, Hole hole) {
  const Hole origin(move.mover, move.pit);
  return move.before.stones(origin) == 1 ? origin : next_hole(rules, move.mover, hole);
}

Hole through_both_stores(const RuleSet& rules, const Move& /*move*/, Hole hole) {
  return next_hole(rules, hole.side(), hole);
}

Hole past_castles(const RuleSet& rules, const Move& move, Hole hole) {
  do {
    hole = next_hole(rules, move.mover, hole);
  } while (move.before.is_castle(hole));
  return hole;
}

Hole past_own_pit(const RuleSet& rules, const Move& move, Hole hole) {
  const Hole next = next_hole(rules, move.mover, hole);
  return next == Hole(move.mover, move.pit) ? next_hole(rules, move.mover, next) : next;
}

Hole clockwise(const RuleSet& rules, const Move& move, Hole hole) {
  Hole before = hole;
  while (next_hole(rules, move.mover, before) != hole) {
    before = next_hole(rules, move.mover, before);
  }
  return before;
}

bool is_open_pit_of(Side side, const Move& move, Hole hole) {
  return !hole.is_store() && hole.side() == side && !move.after.is_castle(hole);
}

bool lands_in_other_row(const Move& move) {
  return is_open_pit_of(opponent(move.mover), move, move.landing);
}

/// Whether the rule would take this many from the pit, were it in the other row.
bool takes(Rule rule, const RuleSet& rules, const Move& move, Hole pit, int stones) {
  if (rule == Rule::Castle) {
    return stones == castle_stones && castles_owned(move.before, move.mover) < rules.castles &&
           (rules.twin_castles || !move.before.is_castle({move.mover, pit.pit()}));
  }
  return rule == Rule::TwosAndThrees ? is_two_or_three(stones) : stones > 0 && stones % 2 == 0;
}

std::optional<Claim> claim_if(bool holds, Rule rule, Hole hole, int stones) {
  return holds ? std::optional(Claim{rule, {{hole, stones}}}) : std::nullopt;
}

std::optional<Claim> odd_pit(const RuleSet& rules, const Move& move) {
  const bool is_castle = takes(Rule::Castle, rules, move, move.landing, move.landing_count) &&
                         (rules.castle_last_pit || move.landing.pit().number < rules.pits);
  const bool is_chain = rules.twos_and_threes && is_two_or_three(move.landing_count);
  return claim_if(
      lands_in_other_row(move) && move.landing_count % 2 == 1 && !is_castle && !is_chain,
      Rule::Pairing, move.landing, move.landing_count);
}

template <Rule Which>
std::optional<Claim> counted_early(const RuleSet& rules, const Move& move) {
  if (lands_in_other_row(move) && takes(Which, rules, move, move.landing, move.landing_count)) {
    return Claim{};
  }
  const int before = move.landing_count - 1;
  return claim_if(lands_in_other_row(move) && takes(Which, rules, move, move.landing, before),
                  Which, move.landing, before);
}

template <Rule Which>
std::optional<Claim> in_own_row(const RuleSet& rules, const Move& move) {
  return claim_if(is_open_pit_of(move.mover, move, move.landing) &&
                      takes(Which, rules, move, move.landing, move.landing_count),
                  Which, move.landing, move.landing_count);
}

template <Rule Which>
std::optional<Claim> on_the_way(const RuleSet& rules, const Move& move) {
  Claim claim{Which};
  for (const Pit pit : row_pits(rules.pits)) {
    const Hole hole(opponent(move.mover), pit);
    const int stones = move.after.stones(hole);
    if (stones > move.before.stones(hole) && takes(Which, rules, move, hole, stones)) {
      claim.stones.emplace_back(hole, stones);
    }
  }
  const bool has_another =
      std::any_of(claim.stones.begin(), claim.stones.end(),
                  [&](const auto& each) { return each.first != move.landing; });
  return has_another ? std::optional(claim) : std::nullopt;
}

std::optional<Claim> pair_without_own_stone(const RuleSet& rules, const Move& move) {
  return claim_if(lands_in_other_row(move) &&
                      takes(Rule::Pairing, rules, move, move.landing, move.landing_count),
                  Rule::Pairing, move.landing, move.landing_count - 1);
}

/// The stones that face a last stone which is alone in a pit of this row.
int stones_facing_it(Side row, const Move& move) {
  return is_open_pit_of(row, move, move.landing) && move.landing_count == 1
             ? move.after.stones(facing(move.landing, move.after.pits()))
             : 0;
}

std::optional<Claim> facing_stones_alone(const RuleSet& rules, const Move& move) {
  const int stones = stones_facing_it(move.mover, move);
  if (stones == 0) {
    return std::nullopt;
  }
  return Claim{Rule::EmptyPitCapture, {{facing(move.landing, rules.pits), stones}}};
}

std::optional<Claim> their_empty_pit(const RuleSet& rules, const Move& move) {
  const int stones = stones_facing_it(opponent(move.mover), move);
  if (stones == 0) {
    return std::nullopt;
  }
  return Claim{Rule::EmptyPitCapture,
               {{facing(move.landing, rules.pits), stones}, {move.landing, 1}}};
}

/// Adds the twos and threes of a row from pit `first` on, and says whether it reached the row's
/// end.
bool extend_chain(Claim& claim, const Move& move, Side row, int first, int step) {
  for (Pit pit{first}; pit.number >= 1 && pit.number <= move.after.pits(); pit.number += step) {
    const Hole hole(row, pit);
    if (!is_two_or_three(move.after.stones(hole))) {
      return false;
    }
    claim.stones.emplace_back(hole, move.after.stones(hole));
  }
  return true;
}

enum class Chain : std::uint8_t { LastPit, PastGaps, IntoOwnRow, BothWays };

template <Chain Believed>
std::optional<Claim> chain_as(const RuleSet& rules, const Move& move) {
  if (!lands_in_other_row(move) || !is_two_or_three(move.landing_count)) {
    return std::nullopt;
  }
  const Side row = move.landing.side();
  const int last = move.landing.pit().number;
  Claim claim{Rule::TwosAndThrees, {{move.landing, move.landing_count}}};
  if (Believed == Chain::PastGaps) {
    for (const Pit pit : row_pits(last - 1)) {
      if (is_two_or_three(move.after.stones({row, pit}))) {
        claim.stones.emplace_back(Hole(row, pit), move.after.stones({row, pit}));
      }
    }
  } else if (Believed != Chain::LastPit) {
    const bool reaches_corner = extend_chain(claim, move, row, last - 1, -1);
    if (Believed == Chain::BothWays) {
      extend_chain(claim, move, row, last + 1, 1);
    } else if (reaches_corner) {
      extend_chain(claim, move, move.mover, rules.pits, -1);
    }
  }
  int left = move.after.row_stones(row);
  for (const auto& taken : claim.stones) {
    left -= taken.first.side() == row ? taken.second : 0;
  }
  return left > 0 || rules.grand_slam ? claim : Claim{};
}

/// A pit of two is a pit of three afterwards, which the rule takes as well.
std::optional<Claim> twos_counted_early(const RuleSet& /*rules*/, const Move& move) {
  const int before = move.landing_count - 1;
  if (lands_in_other_row(move) && before == 1) {
    return Claim{};
  }
  return claim_if(lands_in_other_row(move) && is_two_or_three(before), Rule::TwosAndThrees,
                  move.landing, before);
}

/// Behind a last stone that takes, this is a chain that goes past a gap.
std::optional<Claim> twos_on_the_way(const RuleSet& rules, const Move& move) {
  return lands_in_other_row(move) && is_two_or_three(move.landing_count)
             ? std::nullopt
             : on_the_way<Rule::TwosAndThrees>(rules, move);
}

bool gains_on_the_way(const RuleSet& rules) {
  return rules.sow_store || rules.castles > 0;
}

bool limits_castles(const RuleSet& rules) {
  return rules.castles > 0 && rules.castles < rules.pits - (rules.castle_last_pit ? 0 : 1);
}

constexpr std::array misconception_table{
    Misconception{.name = "no-stone-left",
                  .topic = Topic::Sowing,
                  .applies = [](const RuleSet& rules) { return rules.leave_one; },
                  .switches =
                      [](RuleSet& rules) {
                        rules.leave_one = false;
                      }},
    Misconception{.name = "stone-left",
                  .topic = Topic::Sowing,
                  .applies = [](const RuleSet& rules) { return !rules.leave_one; },
                  .switches =
                      [](RuleSet& rules) {
                        rules.leave_one = true;
                      }},
    Misconception{.name = "lone-stone-left",
                  .topic = Topic::Sowing,
                  .applies = [](const RuleSet& rules) { return rules.leave_one; },
                  .deviation = {.next = lone_stone_stays},
                  .is_drastic = true},
    Misconception{.name = "own-store-skipped",
                  .topic = Topic::Sowing,
                  .applies = [](const RuleSet& rules) { return rules.sow_store; },
                  .switches =
                      [](RuleSet& rules) {
                        rules.sow_store = false;
                      }},
    Misconception{.name = "own-store-sown",
                  .topic = Topic::Sowing,
                  .applies = [](const RuleSet& rules) { return !rules.sow_store; },
                  .switches =
                      [](RuleSet& rules) {
                        rules.sow_store = rules.repeat_turn = true;
                      }},
    Misconception{.name = "their-store-sown",
                  .topic = Topic::Sowing,
                  .applies = [](const RuleSet& rules) { return rules.sow_store; },
                  .deviation = {.next = through_both_stores}},
    Misconception{.name = "own-pit-skipped",
                  .topic = Topic::Sowing,
                  .applies = [](const RuleSet& rules) { return !rules.skip_origin; },
                  .deviation = {.next = past_own_pit}},
    Misconception{.name = "own-pit-sown",
                  .topic = Topic::Sowing,
                  .applies = [](const RuleSet& rules) { return rules.skip_origin; },
                  .switches =
                      [](RuleSet& rules) {
                        rules.skip_origin = false;
                      }},
    Misconception{.name = "wrong-way",
                  .topic = Topic::Sowing,
                  .deviation = {.next = clockwise},
                  .is_drastic = true},

    Misconception{.name = "repeat-missed",
                  .topic = Topic::RepeatTurn,
                  .applies = has<Rule::RepeatTurn>,
                  .switches =
                      [](RuleSet& rules) {
                        rules.repeat_turn = false;
                      }},
    Misconception{.name = "passing-repeats",
                  .topic = Topic::RepeatTurn,
                  .applies = has<Rule::RepeatTurn>,
                  .deviation = {.again =
                                    [](const Move& move) {
                                      return tally(move, move.mover).sown > 0;
                                    }}},

    Misconception{.name = "pair-counted-early",
                  .topic = Topic::Pairing,
                  .applies = has<Rule::Pairing>,
                  .deviation = {.claim = counted_early<Rule::Pairing>}},
    Misconception{.name = "pairing-missed",
                  .topic = Topic::Pairing,
                  .applies = has<Rule::Pairing>,
                  .switches =
                      [](RuleSet& rules) {
                        rules.pairing = false;
                      }},
    Misconception{.name = "odd-pit-taken",
                  .topic = Topic::Pairing,
                  .applies = has<Rule::Pairing>,
                  .deviation = {.claim = odd_pit}},
    Misconception{.name = "pair-in-own-row",
                  .topic = Topic::Pairing,
                  .applies = has<Rule::Pairing>,
                  .deviation = {.claim = in_own_row<Rule::Pairing>}},
    Misconception{.name = "pair-on-the-way",
                  .topic = Topic::Pairing,
                  .applies = has<Rule::Pairing>,
                  .deviation = {.claim = on_the_way<Rule::Pairing>}},
    Misconception{.name = "pair-without-own-stone",
                  .topic = Topic::Pairing,
                  .applies = has<Rule::Pairing>,
                  .deviation = {.claim = pair_without_own_stone}},
    Misconception{.name = "pairing-repeats",
                  .topic = Topic::Pairing,
                  .applies = has<Rule::Pairing>,
                  .deviation = {.again = has_fired<Rule::Pairing>}},

    Misconception{.name = "capture-missed",
                  .topic = Topic::EmptyPitCapture,
                  .applies = has<Rule::EmptyPitCapture>,
                  .switches =
                      [](RuleSet& rules) {
                        rules.empty_pit_capture = EmptyPitCapture::Off;
                      }},
    Misconception{.name = "capture-without-own-stone",
                  .topic = Topic::EmptyPitCapture,
                  .applies = has<Rule::EmptyPitCapture>,
                  .deviation = {.claim = facing_stones_alone}},
    Misconception{.name = "facing-empty-taken",
                  .topic = Topic::EmptyPitCapture,
                  .applies =
                      [](const RuleSet& rules) {
                        return rules.empty_pit_capture == EmptyPitCapture::FacingStones;
                      },
                  .switches =
                      [](RuleSet& rules) {
                        rules.empty_pit_capture = EmptyPitCapture::Always;
                      }},
    Misconception{
        .name = "facing-empty-missed",
        .topic = Topic::EmptyPitCapture,
        .applies =
            [](const RuleSet& rules) { return rules.empty_pit_capture == EmptyPitCapture::Always; },
        .switches =
            [](RuleSet& rules) {
              rules.empty_pit_capture = EmptyPitCapture::FacingStones;
            }},
    Misconception{.name = "capture-in-their-row",
                  .topic = Topic::EmptyPitCapture,
                  .applies = has<Rule::EmptyPitCapture>,
                  .deviation = {.claim = their_empty_pit}},
    Misconception{.name = "capture-repeats",
                  .topic = Topic::EmptyPitCapture,
                  .applies = has<Rule::EmptyPitCapture>,
                  .deviation = {.again = has_fired<Rule::EmptyPitCapture>}},

    Misconception{.name = "castle-skipped",
                  .topic = Topic::Castle,
                  .applies = has<Rule::Castle>,
                  .deviation = {.next = past_castles}},
    Misconception{.name = "castle-counted-early",
                  .topic = Topic::Castle,
                  .applies = has<Rule::Castle>,
                  .deviation = {.claim = counted_early<Rule::Castle>}},
    Misconception{.name = "castle-in-own-row",
                  .topic = Topic::Castle,
                  .applies = has<Rule::Castle>,
                  .deviation = {.claim = in_own_row<Rule::Castle>}},
    Misconception{.name = "castle-on-the-way",
                  .topic = Topic::Castle,
                  .applies = has<Rule::Castle>,
                  .deviation = {.claim = on_the_way<Rule::Castle>}},
    Misconception{
        .name = "castle-in-last-pit",
        .topic = Topic::Castle,
        .applies = [](const RuleSet& rules) { return rules.castles > 0 && !rules.castle_last_pit; },
        .switches =
            [](RuleSet& rules) {
              rules.castle_last_pit = true;
            }},
    Misconception{.name = "castle-over-limit",
                  .topic = Topic::Castle,
                  .applies = limits_castles,
                  .switches =
                      [](RuleSet& rules) {
                        rules.castles = rules.pits;
                      }},
    Misconception{
        .name = "castle-in-twin-pit",
        .topic = Topic::Castle,
        .applies = [](const RuleSet& rules) { return rules.castles > 0 && !rules.twin_castles; },
        .switches =
            [](RuleSet& rules) {
              rules.twin_castles = true;
            }},
    Misconception{.name = "their-castle-pays",
                  .topic = Topic::Castle,
                  .applies = has<Rule::Castle>,
                  .gain =
                      [](const Move& move) {
                        return gained_by(move) + tally(move, opponent(move.mover)).tolls;
                      }},
    Misconception{.name = "castle-repeats",
                  .topic = Topic::Castle,
                  .applies = has<Rule::Castle>,
                  .deviation = {.again =
                                    [](const Move& move) {
                                      return move.after.is_castle(move.landing) &&
                                             move.landing.side() != move.mover;
                                    }}},

    Misconception{.name = "twos-counted-early",
                  .topic = Topic::TwosAndThrees,
                  .applies = has<Rule::TwosAndThrees>,
                  .deviation = {.claim = twos_counted_early}},
    Misconception{.name = "twos-missed",
                  .topic = Topic::TwosAndThrees,
                  .applies = has<Rule::TwosAndThrees>,
                  .switches =
                      [](RuleSet& rules) {
                        rules.twos_and_threes = false;
                      }},
    Misconception{.name = "twos-in-own-row",
                  .topic = Topic::TwosAndThrees,
                  .applies = has<Rule::TwosAndThrees>,
                  .deviation = {.claim = in_own_row<Rule::TwosAndThrees>}},
    Misconception{.name = "twos-on-the-way",
                  .topic = Topic::TwosAndThrees,
                  .applies = has<Rule::TwosAndThrees>,
                  .deviation = {.claim = twos_on_the_way}},
    Misconception{.name = "chain-missed",
                  .topic = Topic::TwosAndThrees,
                  .applies = has<Rule::TwosAndThrees>,
                  .deviation = {.claim = chain_as<Chain::LastPit>}},
    Misconception{.name = "chain-past-gap",
                  .topic = Topic::TwosAndThrees,
                  .applies = has<Rule::TwosAndThrees>,
                  .deviation = {.claim = chain_as<Chain::PastGaps>}},
    Misconception{.name = "chain-into-own-row",
                  .topic = Topic::TwosAndThrees,
                  .applies = has<Rule::TwosAndThrees>,
                  .deviation = {.claim = chain_as<Chain::IntoOwnRow>}},
    Misconception{.name = "chain-forwards",
                  .topic = Topic::TwosAndThrees,
                  .applies = has<Rule::TwosAndThrees>,
                  .deviation = {.claim = chain_as<Chain::BothWays>}},

    Misconception{.name = "feeding-forgotten",
                  .topic = Topic::Collect,
                  .applies = [](const RuleSet& rules) { return rules.must_feed; },
                  .switches =
                      [](RuleSet& rules) {
                        rules.must_feed = false;
                        rules.ends_when = EndsWhen::NoMove;
                      }},
    Misconception{.name = "empty-row-ends",
                  .topic = Topic::Collect,
                  .applies = outlasts_an_empty_row,
                  .switches =
                      [](RuleSet& rules) {
                        rules.must_feed = false;
                        rules.ends_when = EndsWhen::EmptyRow;
                      }},
    Misconception{
        .name = "leftovers-to-owner",
        .topic = Topic::Collect,
        .applies = [](const RuleSet& rules) { return rules.leftovers == Leftovers::EmptySide; },
        .switches =
            [](RuleSet& rules) {
              rules.leftovers = Leftovers::Owner;
            }},
    Misconception{
        .name = "leftovers-to-empty-side",
        .topic = Topic::Collect,
        .applies = [](const RuleSet& rules) { return rules.leftovers == Leftovers::Owner; },
        .switches =
            [](RuleSet& rules) {
              rules.leftovers = Leftovers::EmptySide;
            }},
    Misconception{.name = "own-row-forgotten",
                  .topic = Topic::Collect,
                  .applies =
                      [](const RuleSet& rules) {
                        return rules.ends_when == EndsWhen::NoMove && !rules.must_feed &&
                               rules.grand_slam && rules.leftovers == Leftovers::Owner;
                      },
                  .gain =
                      [](const Move& move) {
                        return gained_by(move) - tally(move, move.mover).collected;
                      }},

    Misconception{.name = "grand-slam-taken",
                  .applies = [](const RuleSet& rules) { return !rules.grand_slam; },
                  .switches =
                      [](RuleSet& rules) {
                        rules.grand_slam = true;
                      }},
    Misconception{.name = "pairing-assumed",
                  .applies = lacks<Rule::Pairing>,
                  .switches =
                      [](RuleSet& rules) {
                        rules.pairing = true;
                      }},
    Misconception{.name = "capture-assumed",
                  .applies = lacks<Rule::EmptyPitCapture>,
                  .switches =
                      [](RuleSet& rules) {
                        rules.empty_pit_capture = EmptyPitCapture::FacingStones;
                      }},
    Misconception{
        .name = "gain-called-capture", .applies = gains_on_the_way, .captured = gained_by},
    Misconception{.name = "sown-stones-forgotten",
                  .applies = gains_on_the_way,
                  .gain =
                      [](const Move& move) {
                        return captured_by(move) + tally(move, move.mover).collected;
                      }},
};

}  // namespace

Move Misconception::imagine(RuleSet rules, const Position& position, Pit pit) const {
  switches(rules);
  return play_deviating(rules, position, pit, deviation);
}

Message Misconception::slip(const Move& truth) const {
  return msg("slip." + std::string(name)).with("count", truth.landing_count);
}

Message Misconception::correction() const {
  return msg("correction." + std::string(name));
}

std::span<const Misconception> misconceptions() {
  return misconception_table;
}

const Misconception* find_misconception(std::string_view name) {
  const auto* const found =
      std::find_if(misconception_table.begin(), misconception_table.end(),
                   [name](const Misconception& each) { return each.name == name; });
  return found == misconception_table.end() ? nullptr : found;
}

}  // namespace mangala
