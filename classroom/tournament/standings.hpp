#pragma once

#include <array>
#include <optional>
#include <vector>

#include "classroom/tournament/state.hpp"

// Points and tie-breaks are whole quarters, which a double holds exactly.

namespace mangala::tournament {

/// One player's round, as a cell of the cross-table.
struct Outing {
  enum class Kind : std::uint8_t { Unpaired, Bye, Open, Forfeit, Played };

  Kind kind = Kind::Unpaired;
  int round = 0;
  std::optional<PlayerId> opponent;
  bool starts = false;
  bool is_won = false;
  double points = 0;
  int stones = 0;
};

struct Placing {
  PlayerId id{};
  /// Players whom nothing separates share one.
  int rank = 0;
  double points = 0;
  /// Matches that were really played.
  int played = 0;
  /// All of them, in the order of TieBreak.
  std::array<double, tie_break_names.names.size()> tie_breaks{};
  /// One for each round. In an arena, one for each of their own games.
  std::vector<Outing> outings;

  [[nodiscard]] double value(TieBreak which) const {
    return tie_breaks.at(static_cast<std::size_t>(which));
  }
};

/// Everybody, best first. A knock-out goes by how far each has come, and not by points.
std::vector<Placing> standings(const State& state);

}  // namespace mangala::tournament
