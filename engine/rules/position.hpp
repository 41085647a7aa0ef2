#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "base/names.hpp"
#include "i18n/message.hpp"
#include "mangala/rules.hpp"

namespace mangala {

inline constexpr std::array<Side, 2> both_sides{Side::South, Side::North};
inline constexpr Names<Side, 2> side_names{{"south", "north"}};

constexpr std::size_t index_of(Side side) {
  return static_cast<std::size_t>(side);
}

Message side_name(Side side);

/// Pits 1 to `count`.
std::span<const Pit> row_pits(int count);
/// South's pits and store, then North's.
std::vector<Hole> all_holes(int pits);

Hole facing(Hole pit, int pits);
/// As the other player sees it: the rows, the stores and the turn change sides.
Position with_sides_swapped(const Position& position);
int castles_owned(const Position& position, Side owner);
/// Whether it is a pit of the side to move, with stones in it.
bool has_stones_to_sow(const Position& position, Pit pit);
bool is_legal(const RuleSet& rules, const Position& position, Pit pit);
/// Throws Error, which says why the move cannot be played.
void require_legal(const RuleSet& rules, const Position& position, Pit pit);
/// Throws Error if the game is over, or the position or the rules are impossible.
void require_playable(const RuleSet& rules, const Position& position);
/// Those in the pits of both rows.
int stones_in_play(const Position& position);
/// The smallest store that holds more than half of the stones.
int stones_to_win(const Position& position);

}  // namespace mangala
