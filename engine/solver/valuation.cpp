#include "solver/valuation.hpp"

#include <algorithm>

#include "rules/position.hpp"

namespace mangala {

MarginRange Valuation::Standing::possible() const {
  return {lead - board.stones_in_play(), lead + board.stones_in_play()};
}

Valuation::Valuation(const RuleSet& rules, const Position& position)
    : rules_(rules, PackedBoard(position).stones_in_play()),
      mover_(PackedBoard(position).mover()),
      start_{PackedBoard(position), position.store(mover_) - position.store(opponent(mover_))},
      value_(start_.possible()),
      end_of_line_(start_) {
  for (const Pit pit : legal_moves(rules, position)) {
    moves_.push_back({pit, after(start_, pit).possible()});
  }
}

Valuation::Standing Valuation::after(const Standing& from, Pit pit) const {
  const PackedMove move = rules_.play(from.board, pit);
  return {move.after, from.lead + move.net_gain(mover_)};
}

bool Valuation::reaches(Solver& solver, const Standing& standing, int margin) const {
  // Each stone that one side gets is one that the other does not, so margins go up in twos.
  return solver.can_get(standing.board, mover_, (margin - standing.possible().least) / 2);
}

int Valuation::guess(const Solver& solver, const Standing& standing) const {
  const int swing = 2 * solver.guess(standing.board);
  const MarginRange possible = standing.possible();
  return standing.board.mover() == mover_ ? possible.least + swing : possible.most - swing;
}

void Valuation::ask(Solver& solver, const Standing& standing, int margin,
                    MarginRange& range) const {
  if (margin <= range.least || margin > range.most) {
    return;
  }
  if (reaches(solver, standing, margin)) {
    range.least = margin;
  } else {
    range.most = margin - 2;
  }
}

/// A question far from the value is answered quickly, so a poor guess costs little.
void Valuation::narrow(Solver& solver, const Standing& standing, MarginRange& range) const {
  const int likely = guess(solver, standing);
  while (!range.is_exact()) {
    ask(solver, standing, std::clamp(likely, range.least + 2, range.most), range);
  }
}

void Valuation::find_rough_bounds(Solver& solver) {
  const int likely = guess(solver, start_);
  for (const int distance : {32, 20}) {
    ask(solver, start_, likely - distance, value_);
    ask(solver, start_, likely + distance + 2, value_);
  }
}

void Valuation::find_value(Solver& solver) {
  narrow(solver, start_, value_);
}

void Valuation::find_move_values(Solver& solver) {
  find_value(solver);
  for (MoveRange& move : moves_) {
    move.margin.most = std::min(move.margin.most, value_.most);
    narrow(solver, after(start_, move.pit), move.margin);
  }
}

Pit Valuation::best_move(Solver& solver, const Standing& standing) const {
  const auto keeps_value = [&](Pit pit) {
    if (!rules_.can_play(standing.board, pit)) {
      return false;
    }
    const Standing next = after(standing, pit);
    return standing.board.mover() == mover_ ? reaches(solver, next, value_.least)
                                            : !reaches(solver, next, value_.least + 2);
  };
  if (const std::optional<Pit> likely = solver.last_good_move(standing.board);
      likely && likely->number <= rules_.rules().pits && keeps_value(*likely)) {
    return *likely;
  }
  const std::span<const Pit> pits = row_pits(rules_.rules().pits);
  return *std::find_if(pits.begin(), pits.end() - 1, keeps_value);
}

void Valuation::find_line(Solver& solver) {
  find_value(solver);
  while (end_of_line_.board.stones_in_play() > 0) {
    line_.push_back(best_move(solver, end_of_line_));
    end_of_line_ = after(end_of_line_, line_.back());
    for (MoveRange& move : moves_) {
      move.margin = move.pit == line_.front() ? value_ : move.margin;
    }
  }
}

}  // namespace mangala
