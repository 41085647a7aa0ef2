#pragma once

#include <optional>

#include "draw/geometry.hpp"
#include "mangala/rules.hpp"

namespace mangala::view {

struct BoardShape {
  int pits = 6;
  Side bottom = Side::South;
  /// Leaves room above and below for the pit numbers and the players' names.
  bool labels = true;
  /// Counts and labels are no smaller than this, unless they would run into their neighbours.
  float least_text_size = 14;
  /// Where the board is too small for "Opponent" beside the pit numbers, the top name may take a
  /// line of its own above them.
  bool may_raise_name = false;
  /// Leaves room beyond the labels for counts of children.
  bool has_heads = false;
};

/// Where the parts of the largest board that fits an area are. It is centred in the area.
///
/// A board with more than six pits a row is a *long* one, as Togyzqumalaq's is: its stores lie
/// between the rows, which leaves the whole width to the pits, and those grow in length.
class BoardLayout {
 public:
  BoardLayout(Rect area, BoardShape shape);

  [[nodiscard]] const BoardShape& shape() const { return shape_; }
  [[nodiscard]] bool is_long() const { return shape_.pits > 6; }
  /// The distance between neighbouring pits.
  [[nodiscard]] float unit() const { return unit_; }
  /// The wooden board.
  [[nodiscard]] Rect frame() const { return frame_; }
  /// The board with its labels.
  [[nodiscard]] Rect bounds() const;
  /// The least height in which the pits would be as wide as they are.
  [[nodiscard]] float least_height() const { return least_height(unit_); }

  /// The hollow itself, which has round ends.
  [[nodiscard]] Rect hollow(Hole hole) const;
  /// The area in which a tap means this hole: the hollow, its count and its label.
  [[nodiscard]] Rect touch_area(Hole hole) const;
  [[nodiscard]] std::optional<Hole> hole_at(Point point) const;

  [[nodiscard]] Point count_centre(Hole hole) const;
  [[nodiscard]] Point label_centre(Hole hole) const;
  [[nodiscard]] Point heads_centre(Hole hole) const;
  [[nodiscard]] float heads_height() const { return heads_band(unit_); }
  /// Where the side's name goes, at its store.
  [[nodiscard]] Rect name_box(Side side) const;
  /// A place at the hole, towards the other row, for labels and the counted path.
  [[nodiscard]] Point lane(Hole hole) const;
  [[nodiscard]] float count_size() const { return count_size(unit_); }
  [[nodiscard]] float label_size() const { return label_size(unit_); }

  /// +1 for the bottom row and -1 for the top: the way from the middle to that side's edge.
  [[nodiscard]] float outwards(Side side) const { return side == shape_.bottom ? 1.F : -1.F; }

 private:
  [[nodiscard]] float count_size(float unit) const;
  [[nodiscard]] float label_size(float unit) const;
  [[nodiscard]] float label_band(float unit) const;
  [[nodiscard]] float heads_band(float unit) const;
  [[nodiscard]] float raised_name_band(float unit) const;
  [[nodiscard]] float least_pit_length(float unit) const;
  [[nodiscard]] float frame_height(float unit, float pit_length) const;
  [[nodiscard]] float least_height(float unit) const;
  [[nodiscard]] float width_in_units() const;
  /// In units.
  [[nodiscard]] float between_rows() const;
  [[nodiscard]] bool lies_between_rows(Hole hole) const { return is_long() && hole.is_store(); }
  /// So many units from the middle of the board: towards the side's store, and down.
  [[nodiscard]] Point from_middle(Side side, Point units) const;

  BoardShape shape_;
  float unit_ = 0;
  float pit_length_ = 0;
  Rect frame_;
};

}  // namespace mangala::view
