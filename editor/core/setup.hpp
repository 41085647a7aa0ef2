#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "editor/core/document.hpp"

// Setting up a board. A board on its way to being finished may be impossible.

namespace mangala::editor {

/// Gives the selected step this board as its own.
void set_position(Document& document, const Change& change, const Position& position);

/// Holds no more than a board can. A castle that is given stones stops being a castle.
Position with_stones(Position position, Hole hole, int stones);
Position with_stone_moved(const Position& position, Hole from, Hole to);
Position with_castle_toggled(Position position, Hole hole);
Position with_turn_passed(Position position);

int full_set(const RuleSet& rules);
/// Adds the stones that a full set lacks to the stores, as evenly as their contents allow.
Position with_rest_in_stores(Position position, const RuleSet& rules);

enum class Direction : std::uint8_t { Left, Right, Up, Down };

/// Types a board as a diagram is read: the top row from the left, the bottom row, then the stores.
class BoardCursor {
 public:
  explicit BoardCursor(Hole hole) : hole_(hole) {}
  static BoardCursor at_first_hole(int pits) { return BoardCursor({Side::North, Pit{pits}}); }

  [[nodiscard]] Hole hole() const { return hole_; }

  /// The first digit replaces the count, and later ones extend it.
  [[nodiscard]] Position type_digit(const Position& position, int digit);
  [[nodiscard]] Position erase_digit(const Position& position);
  void advance(int pits, int holes);
  void move(int pits, Direction direction);

 private:
  Hole hole_;
  bool typing_ = false;
};

}  // namespace mangala::editor
