#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "rules/rows.hpp"

namespace mangala {

/// A row of up to eight pits a word.
template <std::size_t Words>
struct LongRow {
  static constexpr PitRow top_bits = 128 * one_in_each_pit;

  std::array<PitRow, Words> words;

  /// Added to a word, this sets the top bit of each pit that holds at least `stones`.
  static constexpr PitRow lift(int stones) {
    return static_cast<PitRow>(128 - std::clamp(stones, 0, 128)) * one_in_each_pit;
  }

  [[nodiscard]] int stones() const {
    return sum([](PitRow row) { return row; });
  }
  [[nodiscard]] int pits() const {
    return sum([](PitRow row) { return occupied_pits(row); });
  }
  [[nodiscard]] int pits_with_several() const {
    return sum([](PitRow row) { return occupied_pits(row & ~one_in_each_pit); });
  }
  /// Not 0 if a pit holds as many stones as were lifted.
  [[nodiscard]] PitRow reaching(PitRow lifted) const {
    PitRow found = 0;
    for (const PitRow row : words) {
      found |= row | (row + lifted);
    }
    return found & top_bits;
  }
  /// What the pits hold beyond `stones` each. None may hold 128.
  [[nodiscard]] int beyond(int stones) const {
    return sum([lifted = lift(stones)](PitRow row) {
      const PitRow full = (row + lifted) & top_bits;
      return (row + lifted) & (full - (full >> 7U));
    });
  }

 private:
  template <typename Count>
  [[nodiscard]] int sum(Count count) const {
    PitRow total = 0;
    for (const PitRow row : words) {
      total += count(row);
    }
    return stones_in(total);
  }
};

enum class Party : std::uint8_t { Attacker, Defender };

template <std::size_t Words>
struct Camps {
  LongRow<Words> attacker;
  LongRow<Words> defender;
  int attackers_castles = 0;
};

/// Shows without a search that an attacker's last moves cannot bring the stones that are needed.
///
/// The defender is taken to end each turn as soon as possible. That takes at most two sowings of up
/// to a lap: if every pit earns a repeat turn, playing the first spoils that for another.
class WinBounds {
 public:
  static constexpr int most_moves = 2;

  explicit WinBounds(const RuleSet& rules);

  /// The attacker has `Moves` moves, and the defender a turn after each.
  template <int Moves, Party First, std::size_t Words>
  [[nodiscard, gnu::always_inline]] bool rule_out(const Camps<Words>& camps, int need) const {
    constexpr int turns = Moves + (First == Party::Defender ? 1 : 0);
    return !may_gain<Moves>(camps, need, reaches_[Moves + turns]) &&
           !may_collect<Moves, turns>(camps);
  }

  /// Whether the game might end with leftovers for the attacker.
  template <int Moves, int Turns, std::size_t Words>
  [[nodiscard, gnu::always_inline]] bool may_collect(const Camps<Words>& camps) const {
    switch (leftovers_) {
      case Leftovers::EmptySide:
        return may_empty_attacker<Moves, Turns>(camps.attacker);
      case Leftovers::Owner:
        return may_empty_defender<Moves, Turns>(camps.defender);
      case Leftovers::Mover:
        break;
    }
    return Moves > 0 && std::min(camps.attacker.pits(), camps.defender.pits()) <=
                            Moves + sowings_a_turn_ * (Turns - 1);
  }

 private:
  /// What can be gained if no sowing goes round more than so many times.
  struct Reach {
    /// The pits that might go round more often.
    PitRow attackers_lift = 0;
    PitRow defenders_lift = 0;
    /// Besides what the captured pits hold now.
    int extra = 0;
    int tolls_a_castle = 0;
  };
  using Reaches = std::array<Reach, 2>;

  [[nodiscard]] Reach reach(const RuleSet& rules, int moves, int turns, int laps) const;

  template <int Moves, std::size_t Words>
  [[nodiscard, gnu::always_inline]] bool may_gain(const Camps<Words>& camps, int need,
                                                  const Reaches& by_laps) const {
    if (Moves == 0 && camps.attackers_castles == 0) {
      return false;
    }
    const auto exceeds = [&](const Reach& limit) {
      return (camps.attacker.reaching(limit.attackers_lift) |
              camps.defender.reaching(limit.defenders_lift)) != 0;
    };
    const Reach& limit = by_laps[exceeds(by_laps[0]) ? 1 : 0];
    const int from_pits = need - limit.extra - camps.attackers_castles * limit.tolls_a_castle;
    if (exceeds(by_laps[1]) || from_pits <= 0) {
      return true;
    }
    if (Moves == 0 || !takes_pits_) {
      return false;
    }
    if (Moves == 1) {
      return camps.defender.reaching(LongRow<Words>::lift(from_pits)) != 0;
    }
    const int level = from_pits / (Moves + 1);
    return Moves * level + camps.defender.beyond(level) >= from_pits;
  }

  /// A move empties one pit and a turn captures one. With `leave_one`, it takes two moves to empty
  /// a pit of several stones.
  template <int Moves, int Turns, std::size_t Words>
  [[nodiscard, gnu::always_inline]] bool may_empty_attacker(const LongRow<Words>& row) const {
    return row.pits() <= Moves + Turns &&
           (Moves == 0 || !leave_one_ || row.pits_with_several() <= Turns + Moves / 2);
  }

  /// Each move and each sowing empties one pit. More closely: let a pit count 1, or if it is not
  /// one of the last two, 2 with a stone and 3 with several. Then a row that counts 3 outlasts a
  /// turn, and a capture or an earlier turn costs no more than that.
  template <int Moves, int Turns, std::size_t Words>
  [[nodiscard, gnu::always_inline]] bool may_empty_defender(const LongRow<Words>& row) const {
    if (Words > 1 || has_castles_) {
      return row.pits() <= Moves + sowings_a_turn_ * Turns;
    }
    const PitRow pits = occupied_pits(row.words[0]);
    const PitRow several = occupied_pits(row.words[0] & ~one_in_each_pit);
    return stones_in(pits + ((pits + several) & early_pits_)) < 3 * (Moves + Turns);
  }

  Leftovers leftovers_;
  bool leave_one_;
  bool takes_pits_;
  bool has_castles_;
  int sowings_a_turn_;
  PitRow early_pits_ = 0;
  /// By the attacker's moves and the defender's turns together.
  std::array<Reaches, 2 * most_moves + 2> reaches_;
};

}  // namespace mangala
