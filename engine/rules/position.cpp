#include "rules/position.hpp"

#include <numeric>

#include "i18n/message.hpp"
#include "mangala/notation.hpp"
#include "rules/rule_set.hpp"
#include "rules/sowing.hpp"

namespace mangala {
namespace {

void validate_castles(const Position& position, const RuleSet& rules, Side row) {
  const int count = castles_owned(position, opponent(row));
  if (count > 0 && rules.castles == 0) {
    throw Error(msg("position.no-castles"));
  }
  if (count > rules.castles) {
    throw Error(msg("position.too-many-castles")
                    .with("row", msg("row." + side_names.of(row)))
                    .with("count", count)
                    .with("most", rules.castles));
  }
  if (!rules.castle_last_pit && position.is_castle({row, Pit{rules.pits}})) {
    throw Error(msg("position.protected-castle").with("pit", rules.pits));
  }
  for (const Pit pit : row_pits(rules.pits)) {
    const Hole hole(row, pit);
    if (position.is_castle(hole) && position.stones(hole) > 0) {
      throw Error(msg("position.stones-in-castle").with("hole", to_string(hole)));
    }
    if (!rules.twin_castles && position.is_castle(hole) &&
        position.is_castle({opponent(row), pit})) {
      throw Error(msg("position.twin-castles").with("pit", pit.number));
    }
  }
}

bool neglects_to_feed(const RuleSet& rules, const Position& position, Side mover, Pit pit) {
  if (!rules.must_feed || position.row_stones(opponent(mover)) > 0) {
    return false;
  }
  Pit first_open;
  while (first_open.number <= rules.pits && position.is_castle({opponent(mover), first_open})) {
    ++first_open.number;
  }
  return !sowing_reaches(rules, pit, position.stones({mover, pit}), first_open);
}

}  // namespace

Position::Position(int pits) : pits_(pits) {
  if (pits < 1 || pits > max_pits) {
    throw Error(msg("position.row-length").with("count", pits).with("most", max_pits));
  }
}

bool Position::has(Hole hole) const {
  return hole.pit().number >= 0 && hole.pit().number <= pits_;
}

std::size_t Position::slot(Hole hole) const {
  if (!has(hole)) {
    throw Error(msg("move.no-such-pit").with("pit", hole.pit().number).with("pits", pits_));
  }
  return index_of(hole.side()) * (max_pits + 1) + static_cast<std::size_t>(hole.pit().number);
}

int Position::stones(Hole hole) const {
  return stones_[slot(hole)];
}

int Position::row_stones(Side side) const {
  int sum = 0;
  for (const Pit pit : row_pits(pits_)) {
    sum += stones({side, pit});
  }
  return sum;
}

int Position::total_stones() const {
  return std::accumulate(stones_.begin(), stones_.end(), 0);
}

bool Position::is_castle(Hole hole) const {
  return castles_[slot(hole)];
}

void Position::set_stones(Hole hole, int stones) {
  if (stones < 0 || stones > max_stones) {
    throw Error(msg("position.too-many-stones").with("count", stones).with("most", max_stones));
  }
  stones_[slot(hole)] = static_cast<std::uint8_t>(stones);
}

void Position::set_castle(Hole hole, bool castle) {
  castles_[slot(hole)] = castle && !hole.is_store();
}

Message side_name(Side side) {
  return msg("side." + side_names.of(side));
}

std::span<const Pit> row_pits(int count) {
  static constexpr std::array<Pit, max_pits> pits{{{1}, {2}, {3}, {4}, {5}, {6}, {7}, {8}, {9}}};
  return {pits.data(), static_cast<std::size_t>(count)};
}

std::vector<Hole> all_holes(int pits) {
  std::vector<Hole> holes;
  for (const Side side : both_sides) {
    for (const Pit pit : row_pits(pits)) {
      holes.emplace_back(side, pit);
    }
    holes.push_back(Hole::store(side));
  }
  return holes;
}

Hole facing(Hole pit, int pits) {
  return {opponent(pit.side()), Pit{pits + 1 - pit.pit().number}};
}

Position with_sides_swapped(const Position& position) {
  Position swapped(position.pits());
  for (const Hole hole : all_holes(position.pits())) {
    const Hole other(opponent(hole.side()), hole.pit());
    swapped.set_stones(other, position.stones(hole));
    swapped.set_castle(other, position.is_castle(hole));
  }
  const std::optional<Side> mover = position.to_move();
  swapped.set_to_move(mover ? std::optional(opponent(*mover)) : std::nullopt);
  return swapped;
}

int castles_owned(const Position& position, Side owner) {
  int count = 0;
  for (const Pit pit : row_pits(position.pits())) {
    count += position.is_castle({opponent(owner), pit}) ? 1 : 0;
  }
  return count;
}

Position start_position(const RuleSet& rules) {
  validate(rules);
  Position position(rules.pits);
  for (const Hole hole : all_holes(rules.pits)) {
    position.set_stones(hole, hole.is_store() ? 0 : rules.stones);
  }
  return position;
}

void validate(const Position& position, const RuleSet& rules) {
  if (position.pits() != rules.pits) {
    throw Error(msg("position.wrong-pits").with("count", position.pits()).with("pits", rules.pits));
  }
  if (position.total_stones() > max_stones) {
    throw Error(msg("position.too-many-stones")
                    .with("count", position.total_stones())
                    .with("most", max_stones));
  }
  for (const Side side : both_sides) {
    validate_castles(position, rules, side);
    const bool row_is_empty = position.row_stones(side) == 0;
    if (position.to_move() && row_is_empty &&
        (position.to_move() == side || !outlasts_an_empty_row(rules))) {
      throw Error(msg("position.empty-row").with("row", msg("row." + side_names.of(side))));
    }
    if (!position.to_move() && !row_is_empty) {
      throw Error(msg("position.finished-with-stones"));
    }
  }
  if (rules.must_feed && position.to_move() && legal_moves(rules, position).empty()) {
    throw Error(msg("position.cannot-feed"));
  }
}

void require_playable(const RuleSet& rules, const Position& position) {
  validate(rules);
  validate(position, rules);
  if (!position.to_move()) {
    throw Error(msg("move.game-over"));
  }
}

int stones_in_play(const Position& position) {
  return position.row_stones(Side::South) + position.row_stones(Side::North);
}

int stones_to_win(const Position& position) {
  return position.total_stones() / 2 + 1;
}

std::optional<Side> decided_winner(const Position& position) {
  for (const Side side : both_sides) {
    if (position.store(side) >= stones_to_win(position)) {
      return side;
    }
  }
  return std::nullopt;
}

bool has_stones_to_sow(const Position& position, Pit pit) {
  const std::optional<Side> mover = position.to_move();
  return mover && pit.number >= 1 && pit.number <= position.pits() &&
         position.stones({*mover, pit}) > 0;
}

bool is_legal(const RuleSet& rules, const Position& position, Pit pit) {
  const std::optional<Side> mover = position.to_move();
  return mover && has_stones_to_sow(position, pit) &&
         !neglects_to_feed(rules, position, *mover, pit);
}

void require_legal(const RuleSet& rules, const Position& position, Pit pit) {
  if (is_legal(rules, position, pit)) {
    return;
  }
  const std::optional<Side> mover = position.to_move();
  if (!mover) {
    throw Error(msg("move.game-over"));
  }
  if (pit.number < 1 || pit.number > position.pits()) {
    throw Error(msg("move.no-such-pit").with("pit", pit.number).with("pits", position.pits()));
  }
  if (has_stones_to_sow(position, pit)) {
    throw Error(msg("move.must-feed").with("pit", pit.number));
  }
  const bool castle = position.is_castle({*mover, pit});
  throw Error(msg(castle ? "move.from-castle" : "move.empty-pit").with("pit", pit.number));
}

std::vector<Pit> legal_moves(const RuleSet& rules, const Position& position) {
  std::vector<Pit> moves;
  for (const Pit pit : row_pits(position.pits())) {
    if (is_legal(rules, position, pit)) {
      moves.push_back(pit);
    }
  }
  return moves;
}

std::vector<Pit> legal_moves(const Position& position) {
  return legal_moves(RuleSet(), position);
}

}  // namespace mangala
