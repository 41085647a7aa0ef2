#include "editor/core/setup.hpp"

#include <algorithm>

#include "editor/core/commands.hpp"
#include "mangala/notation.hpp"
#include "rules/position.hpp"

namespace mangala::editor {
namespace {

/// The columns run from North's store on the left to South's store on the right.
int column_of(Hole hole, int pits) {
  const int from_own_left = hole.is_store() ? pits + 1 : hole.pit().number;
  return hole.side() == Side::South ? from_own_left : pits + 1 - from_own_left;
}

Hole hole_in_column(int column, Side row, int pits) {
  if (column <= 0) {
    return Hole::store(Side::North);
  }
  if (column > pits) {
    return Hole::store(Side::South);
  }
  return {row, Pit{row == Side::South ? column : pits + 1 - column}};
}

std::vector<Hole> reading_order(int pits) {
  std::vector<Hole> holes;
  for (const Side row : {Side::North, Side::South}) {
    for (int column = 1; column <= pits; ++column) {
      holes.push_back(hole_in_column(column, row, pits));
    }
  }
  holes.push_back(Hole::store(Side::North));
  holes.push_back(Hole::store(Side::South));
  return holes;
}

}  // namespace

void set_position(Document& document, const Change& change, const Position& position) {
  Step step = *document.step();
  step.position = to_string(position);
  step.kept.forget("position");
  replace_step(document, change, std::move(step));
}

Position with_stones(Position position, Hole hole, int stones) {
  const int room = max_stones - (position.total_stones() - position.stones(hole));
  position.set_stones(hole, std::clamp(stones, 0, std::max(room, 0)));
  if (stones > 0) {
    position.set_castle(hole, false);
  }
  if (!position.to_move() && !hole.is_store() && stones > 0) {
    position.set_to_move(Side::South);
  }
  return position;
}

Position with_stone_moved(const Position& position, Hole from, Hole to) {
  if (position.stones(from) == 0) {
    return position;
  }
  const Position lifted = with_stones(position, from, position.stones(from) - 1);
  return with_stones(lifted, to, lifted.stones(to) + 1);
}

Position with_castle_toggled(Position position, Hole hole) {
  if (!hole.is_store()) {
    position.set_stones(hole, 0);
    position.set_castle(hole, !position.is_castle(hole));
  }
  return position;
}

Position with_turn_passed(Position position) {
  position.set_to_move(opponent(position.to_move().value_or(Side::North)));
  return position;
}

int full_set(const RuleSet& rules) {
  return std::min(2 * rules.pits * rules.stones, max_stones);
}

Position with_rest_in_stores(Position position, const RuleSet& rules) {
  while (position.total_stones() < full_set(rules)) {
    const bool south_has_more = position.store(Side::South) > position.store(Side::North);
    const Hole store = Hole::store(south_has_more ? Side::North : Side::South);
    position.set_stones(store, position.stones(store) + 1);
  }
  return position;
}

Position BoardCursor::type_digit(const Position& position, int digit) {
  const int extended = position.stones(hole_) * 10 + digit;
  const int stones = typing_ && extended <= max_stones ? extended : digit;
  typing_ = true;
  Position typed = with_stones(position, hole_, stones);
  typed.set_castle(hole_, false);
  return typed;
}

Position BoardCursor::erase_digit(const Position& position) {
  typing_ = true;
  return with_stones(position, hole_, position.stones(hole_) / 10);
}

void BoardCursor::advance(int pits, int holes) {
  const std::vector<Hole> order = reading_order(pits);
  const auto count = std::ssize(order);
  const auto index = std::find(order.begin(), order.end(), hole_) - order.begin();
  *this = BoardCursor(order[static_cast<std::size_t>((index + holes + count) % count)]);
}

void BoardCursor::move(int pits, Direction direction) {
  int column = column_of(hole_, pits);
  Side row = hole_.side();
  if (direction == Direction::Left || direction == Direction::Right) {
    column += direction == Direction::Left ? -1 : 1;
  } else {
    row = direction == Direction::Up ? Side::North : Side::South;
    column = std::clamp(column, 1, pits);
  }
  *this = BoardCursor(hole_in_column(column, row, pits));
}

}  // namespace mangala::editor
