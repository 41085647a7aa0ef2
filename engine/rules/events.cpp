#include "rules/events.hpp"

#include <algorithm>

namespace mangala {
namespace {

void add_stones(Position& board, Hole hole, int stones) {
  board.set_stones(hole, board.stones(hole) + stones);
}

}  // namespace

void apply(const Event& event, Position& board) {
  switch (event.kind) {
    case EventKind::Lift:
      add_stones(board, event.from, -event.stones);
      break;
    case EventKind::Drop:
      add_stones(board, event.to, event.stones);
      break;
    case EventKind::Toll:
    case EventKind::Capture:
    case EventKind::Collect:
      add_stones(board, event.from, -event.stones);
      add_stones(board, event.to, event.stones);
      break;
    case EventKind::Castle:
      board.set_castle(event.from, true);
      break;
    case EventKind::RepeatTurn:
    case EventKind::RowEmptied:
    case EventKind::Skip:
    case EventKind::Spare:
    case EventKind::CannotFeed:
      break;
  }
}

std::vector<Move> play_line(const RuleSet& rules, Position position, const std::vector<Pit>& line) {
  std::vector<Move> moves;
  for (const Pit pit : line) {
    moves.push_back(play(rules, position, pit));
    position = moves.back().after;
  }
  return moves;
}

std::vector<Hole> sowing_path(const Move& move) {
  std::vector<Hole> path;
  for (const Event& event : move.events) {
    if (event.kind == EventKind::Drop) {
      path.push_back(event.to);
    }
  }
  return path;
}

bool fired(const Move& move, Rule rule) {
  return std::find(move.fired.begin(), move.fired.end(), rule) != move.fired.end();
}

Tally tally(const Move& move, Side store) {
  Tally sums;
  for (const Event& event : move.events) {
    if (event.to != Hole::store(store)) {
      continue;
    }
    sums.sown += event.kind == EventKind::Drop ? event.stones : 0;
    sums.tolls += event.kind == EventKind::Toll ? event.stones : 0;
    sums.captured += event.kind == EventKind::Capture ? event.stones : 0;
    sums.collected += event.kind == EventKind::Collect ? event.stones : 0;
  }
  return sums;
}

int captured_by(const Move& move) {
  return tally(move, move.mover).captured;
}

int gained_by(const Move& move) {
  return tally(move, move.mover).gain();
}

bool decides_the_game(const Move& move) {
  return !decided_winner(move.before) && decided_winner(move.after) == move.mover;
}

bool can_decide_at_once(const RuleSet& rules, const Position& position) {
  const std::vector<Pit> pits = legal_moves(rules, position);
  return std::any_of(pits.begin(), pits.end(),
                     [&](Pit pit) { return decides_the_game(play(rules, position, pit)); });
}

std::vector<Hole> pits_that_fire(const RuleSet& rules, const Position& position, Rule rule) {
  std::vector<Hole> pits;
  for (const Pit pit : legal_moves(rules, position)) {
    const Move move = play(rules, position, pit);
    if (fired(move, rule)) {
      pits.emplace_back(move.mover, pit);
    }
  }
  return pits;
}

std::vector<Move> threats(const RuleSet& rules, const Position& position) {
  if (!position.to_move()) {
    return {};
  }
  Position passed = position;
  passed.set_to_move(opponent(*position.to_move()));
  std::vector<Move> moves;
  for (const Pit pit : legal_moves(rules, passed)) {
    Move move = play(rules, passed, pit);
    if (victim(move)) {
      moves.push_back(std::move(move));
    }
  }
  return moves;
}

std::optional<Hole> victim(const Move& move) {
  for (const Event& event : move.events) {
    if (event.kind == EventKind::Capture && event.from.side() != move.mover) {
      return event.from;
    }
  }
  return std::nullopt;
}

}  // namespace mangala
