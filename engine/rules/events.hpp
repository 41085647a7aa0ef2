#pragma once

#include <vector>

#include "mangala/rules.hpp"

namespace mangala {

/// Changes the board as the event says. Replaying a move's events on `before` gives its `after`,
/// apart from the side to move.
void apply(const Event& event, Position& board);

/// Plays the moves one after another. Throws Error if one is illegal.
std::vector<Move> play_line(const RuleSet& rules, Position position, const std::vector<Pit>& line);

/// The hole of each sown stone, in order.
std::vector<Hole> sowing_path(const Move& move);

bool fired(const Move& move, Rule rule);

/// Where the stones that a move put in one store came from.
struct Tally {
  int sown = 0;
  int tolls = 0;
  int captured = 0;
  int collected = 0;

  [[nodiscard]] int gain() const { return sown + tolls + captured + collected; }
};

Tally tally(const Move& move, Side store);
/// The stones that the mover took by any capture, a new castle included.
int captured_by(const Move& move);
/// How much the mover's store grew, by any means.
int gained_by(const Move& move);

/// Whether the move brings its player more than half of the stones, in a game that was open.
bool decides_the_game(const Move& move);
bool can_decide_at_once(const RuleSet& rules, const Position& position);

/// The mover's pits whose sowing fires the rule.
std::vector<Hole> pits_that_fire(const RuleSet& rules, const Position& position, Rule rule);

/// The opponent's moves that would take stones from the mover's row, were it their turn.
std::vector<Move> threats(const RuleSet& rules, const Position& position);

/// The pit of the other row that a move takes stones from, if it does.
std::optional<Hole> victim(const Move& move);

}  // namespace mangala
