#include "rules/sowing.hpp"

#include <cassert>

#include "rules/events.hpp"
#include "rules/position.hpp"
#include "rules/rule_set.hpp"

namespace mangala {
namespace {

/// Builds a Move one event at a time, keeping `after` in step with the events.
class Sowing {
 public:
  Sowing(const RuleSet& rules, const Position& position, Pit pit, const Deviation& deviation)
      : rules_(rules),
        deviation_(deviation),
        move_{.mover = *position.to_move(), .pit = pit, .before = position, .after = position} {}

  Move play() && {
    sow();
    if (!settle_as_claimed()) {
      move_.outcome = settle_last_stone();
    }
    bool again = move_.outcome == Outcome::RepeatTurn;
    if (!again && deviation_.again != nullptr && deviation_.again(move_)) {
      again = true;
      move_.fired.push_back(Rule::RepeatTurn);
    }
    move_.after.set_to_move(again ? move_.mover : opponent(move_.mover));
    collect_if_over();
    assert(move_.after.total_stones() == move_.before.total_stones());
    return std::move(move_);
  }

 private:
  void emit(const Event& event) {
    apply(event, move_.after);
    move_.events.push_back(event);
  }

  [[nodiscard]] Hole next(Hole hole) const {
    return deviation_.next == nullptr ? next_hole(rules_, move_.mover, hole)
                                      : deviation_.next(rules_, move_, hole);
  }

  void sow() {
    const Hole origin(move_.mover, move_.pit);
    const int stones = move_.after.stones(origin);
    emit({EventKind::Lift, origin, origin, stones});
    Hole hole = origin;
    for (int sown = 0; sown < stones; ++sown) {
      const bool stays = sown == 0 && rules_.leave_one && stones > 1;
      if (!stays) {
        hole = next(hole);
        if (rules_.skip_origin && hole == origin) {
          emit({EventKind::Skip, origin, origin, 0});
          hole = next(hole);
        }
      }
      emit({EventKind::Drop, origin, hole, 1});
      move_.landing = hole;
      move_.landing_count = move_.after.stones(hole);
      if (move_.after.is_castle(hole)) {
        emit({EventKind::Toll, hole, Hole::store(opponent(hole.side())), 1});
      }
    }
  }

  bool settle_as_claimed() {
    const std::optional<Claim> claim =
        deviation_.claim == nullptr ? std::nullopt : deviation_.claim(rules_, move_);
    if (claim && !claim->stones.empty()) {
      move_.fired.push_back(claim->rule);
      for (const auto& [from, stones] : claim->stones) {
        emit({EventKind::Capture, from, Hole::store(move_.mover), stones});
      }
    }
    return claim.has_value();
  }

  Outcome settle_last_stone() {
    if (move_.landing.is_store()) {
      return settle_in_store();
    }
    if (move_.after.is_castle(move_.landing)) {
      return Outcome::FellInCastle;
    }
    return move_.landing.side() == move_.mover ? settle_in_own_row() : settle_in_other_row();
  }

  Outcome settle_in_store() {
    if (!rules_.repeat_turn) {
      return Outcome::StoreWithoutRepeat;
    }
    move_.fired.push_back(Rule::RepeatTurn);
    emit({EventKind::RepeatTurn, move_.landing, move_.landing, 0});
    return Outcome::RepeatTurn;
  }

  Outcome settle_in_own_row() {
    if (rules_.pairing && move_.landing_count % 2 == 0) {
      return Outcome::NoPairingInOwnRow;
    }
    if (rules_.castles > 0 && move_.landing_count == castle_stones) {
      return Outcome::NoCastleInOwnRow;
    }
    if (rules_.twos_and_threes && is_two_or_three(move_.landing_count)) {
      return Outcome::NoTwosInOwnRow;
    }
    if (rules_.empty_pit_capture == EmptyPitCapture::Off) {
      return Outcome::NoEmptyPitCapture;
    }
    if (move_.landing_count > 1) {
      return Outcome::OwnPitNotEmpty;
    }
    const Hole across = facing(move_.landing, rules_.pits);
    const bool alone = move_.after.stones(across) == 0;
    if (alone && rules_.empty_pit_capture == EmptyPitCapture::FacingStones) {
      return Outcome::FacingPitEmpty;
    }
    if (!take(Rule::EmptyPitCapture, {across})) {
      return Outcome::GrandSlam;
    }
    carry(EventKind::Capture, move_.landing, move_.mover);
    return alone ? Outcome::CapturedAlone : Outcome::Captured;
  }

  Outcome settle_in_other_row() {
    if (rules_.twos_and_threes && is_two_or_three(move_.landing_count)) {
      return take(Rule::TwosAndThrees, chain()) ? Outcome::TookTwosAndThrees : Outcome::GrandSlam;
    }
    if (rules_.pairing && move_.landing_count % 2 == 0) {
      return take(Rule::Pairing, {move_.landing}) ? Outcome::Paired : Outcome::GrandSlam;
    }
    if (rules_.twos_and_threes) {
      return rules_.pairing ? Outcome::OddAndNotThree : Outcome::NotTwoOrThree;
    }
    if (rules_.castles == 0) {
      return rules_.pairing ? Outcome::OddCount : Outcome::NoPairing;
    }
    return settle_castle();
  }

  Outcome settle_castle() {
    if (move_.landing_count != castle_stones) {
      return rules_.pairing ? Outcome::OddAndNotThree : Outcome::NotThree;
    }
    if (!rules_.castle_last_pit && move_.landing.pit().number == rules_.pits) {
      return Outcome::ProtectedPit;
    }
    if (castles_owned(move_.after, move_.mover) >= rules_.castles) {
      return Outcome::CastleLimit;
    }
    if (!rules_.twin_castles && move_.after.is_castle({move_.mover, move_.landing.pit()})) {
      return Outcome::TwinCastle;
    }
    if (!take(Rule::Castle, {move_.landing})) {
      return Outcome::GrandSlam;
    }
    emit({EventKind::Castle, move_.landing, move_.landing, 0});
    return Outcome::BuiltCastle;
  }

  /// The last pit, and each before it for as long as they hold two or three.
  [[nodiscard]] std::vector<Hole> chain() const {
    std::vector<Hole> pits;
    const Side row = move_.landing.side();
    for (Pit pit = move_.landing.pit();
         pit.number >= 1 && is_two_or_three(move_.after.stones({row, pit})); --pit.number) {
      pits.emplace_back(row, pit);
    }
    return pits;
  }

  /// Takes these pits of the opponent's, unless that is a grand slam and the rules allow none.
  bool take(Rule rule, const std::vector<Hole>& pits) {
    int stones = 0;
    for (const Hole pit : pits) {
      stones += move_.after.stones(pit);
    }
    const bool spares =
        !rules_.grand_slam && stones > 0 && stones == move_.after.row_stones(opponent(move_.mover));
    for (const Hole pit : pits) {
      if (spares) {
        emit({EventKind::Spare, pit, pit, 0});
      } else {
        carry(EventKind::Capture, pit, move_.mover);
      }
    }
    if (!spares) {
      move_.fired.push_back(rule);
    }
    return !spares;
  }

  void collect_if_over() {
    const auto is_empty = [&](Side side) {
      return move_.after.row_stones(side) == 0;
    };
    if ((!is_empty(Side::South) && !is_empty(Side::North)) ||
        (outlasts_an_empty_row(rules_) && !legal_moves(rules_, move_.after).empty())) {
      return;
    }
    for (const Side side : both_sides) {
      if (is_empty(side)) {
        emit({EventKind::RowEmptied, Hole::store(side), Hole::store(side), 0});
      } else if (rules_.must_feed && move_.after.to_move() == side) {
        emit({EventKind::CannotFeed, Hole::store(side), Hole::store(side), 0});
      }
    }
    move_.after.set_to_move(std::nullopt);
    move_.fired.push_back(Rule::Collect);
    for (const Side row : both_sides) {
      for (const Pit pit : row_pits(rules_.pits)) {
        carry(EventKind::Collect, {row, pit}, leftovers_taker(rules_, row, move_.mover));
      }
    }
  }

  void carry(EventKind kind, Hole from, Side taker) {
    if (const int stones = move_.after.stones(from); stones > 0) {
      emit({kind, from, Hole::store(taker), stones});
    }
  }

  const RuleSet& rules_;
  const Deviation& deviation_;
  Move move_;
};

}  // namespace

Hole next_hole(const RuleSet& rules, Side mover, Hole hole) {
  if (!hole.is_store() && hole.pit().number < rules.pits) {
    return {hole.side(), Pit{hole.pit().number + 1}};
  }
  if (!hole.is_store() && hole.side() == mover && rules.sow_store) {
    return Hole::store(mover);
  }
  return {opponent(hole.side()), Pit{1}};
}

Side leftovers_taker(const RuleSet& rules, Side row, Side mover) {
  switch (rules.leftovers) {
    case Leftovers::EmptySide:
      return opponent(row);
    case Leftovers::Owner:
      return row;
    case Leftovers::Mover:
      break;
  }
  return mover;
}

Move play(const RuleSet& rules, const Position& position, Pit pit) {
  validate(position, rules);
  require_legal(rules, position, pit);
  return play_deviating(rules, position, pit, {});
}

Move play_deviating(const RuleSet& rules, const Position& position, Pit pit,
                    const Deviation& deviation) {
  return Sowing(rules, position, pit, deviation).play();
}

}  // namespace mangala
