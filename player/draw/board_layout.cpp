#include "draw/board_layout.hpp"

#include "rules/position.hpp"

namespace mangala::view {
namespace {

// In units.
constexpr float pit_width = 0.86F;
constexpr float store_width = 0.78F;
constexpr float row_offset = 0.58F;
constexpr float hollows_height = 2 * row_offset + pit_width;
constexpr float store_to_pit = 0.93F;
constexpr float edge_to_store = 0.56F;

float width_in_units(int pits) {
  return static_cast<float>(pits - 1) + 2 * (store_to_pit + edge_to_store);
}

}  // namespace

BoardLayout::BoardLayout(Rect area, BoardShape shape) : shape_(shape) {
  constexpr float smallest_unit = 8;
  unit_ = std::max(area.width / width_in_units(shape.pits), smallest_unit);
  while (unit_ > smallest_unit && whole_height(unit_) > area.height) {
    unit_ *= 0.99F;
  }
  const Point centre = area.centre() + Point{0, raised_name_band(unit_) / 2};
  frame_ = Rect::around(centre, unit_ * width_in_units(shape.pits), frame_height(unit_));
}

Rect BoardLayout::bounds() const {
  const float above = label_band(unit_) + heads_band(unit_) + raised_name_band(unit_);
  return {frame_.x, frame_.y - above, frame_.width, whole_height(unit_)};
}

float BoardLayout::count_size(float unit) const {
  return std::clamp(shape_.least_text_size * 1.15F, 0.245F * unit, 0.6F * unit);
}

float BoardLayout::label_size(float unit) const {
  return std::clamp(shape_.least_text_size * 0.9F, 0.125F * unit, 0.38F * unit);
}

float BoardLayout::label_band(float unit) const {
  return shape_.labels ? label_size(unit) * 2.5F : 0;
}

float BoardLayout::heads_band(float unit) const {
  return shape_.has_heads ? std::clamp(2 * shape_.least_text_size, 0.4F * unit, 0.57F * unit) : 0;
}

float BoardLayout::raised_name_band(float unit) const {
  constexpr float ems_of_a_name = 4.5F;
  const bool is_cramped = 2 * edge_to_store * unit < ems_of_a_name * label_size(unit);
  return shape_.labels && shape_.may_raise_name && is_cramped ? label_size(unit) * 1.3F : 0;
}

float BoardLayout::whole_height(float unit) const {
  return frame_height(unit) + 2 * (label_band(unit) + heads_band(unit)) + raised_name_band(unit);
}

float BoardLayout::frame_height(float unit) const {
  return hollows_height * unit + 2 * (count_size(unit) + 0.24F * unit);
}

Rect BoardLayout::hollow(Hole hole) const {
  const float side = outwards(hole.side());
  const float last_pit = static_cast<float>(shape_.pits - 1) / 2;
  if (hole.is_store()) {
    const Point offset{side * (last_pit + store_to_pit), 0};
    return Rect::around(frame_.centre() + offset * unit_, store_width * unit_,
                        hollows_height * unit_);
  }
  const Point offset{side * (static_cast<float>(hole.pit().number - 1) - last_pit),
                     side * row_offset};
  return Rect::around(frame_.centre() + offset * unit_, pit_width * unit_, pit_width * unit_);
}

Rect BoardLayout::touch_area(Hole hole) const {
  const Rect all = frame_.inset(0, -label_band(unit_) - heads_band(unit_));
  const float middle = hollow(hole).centre().x;
  if (hole.is_store()) {
    const float inner = store_to_pit - 0.5F;
    const float left = middle - (hole.side() == shape_.bottom ? inner : edge_to_store) * unit_;
    return {left, frame_.y, (inner + edge_to_store) * unit_, frame_.height};
  }
  const float top = hole.side() == shape_.bottom ? all.centre().y : all.y;
  return {middle - unit_ / 2, top, unit_, all.height / 2};
}

std::optional<Hole> BoardLayout::hole_at(Point point) const {
  for (const Hole hole : all_holes(shape_.pits)) {
    if (touch_area(hole).contains(point)) {
      return hole;
    }
  }
  return std::nullopt;
}

Point BoardLayout::count_centre(Hole hole) const {
  const float distance = (hollows_height / 2 + 0.11F) * unit_ + count_size() / 2;
  return {hollow(hole).centre().x, frame_.centre().y + outwards(hole.side()) * distance};
}

Point BoardLayout::label_centre(Hole hole) const {
  const float distance = frame_.height / 2 + label_band(unit_) * 0.62F;
  return {hollow(hole).centre().x, frame_.centre().y + outwards(hole.side()) * distance};
}

Point BoardLayout::heads_centre(Hole hole) const {
  const float distance = frame_.height / 2 + label_band(unit_) + heads_band(unit_) / 2;
  return {hollow(hole).centre().x, frame_.centre().y + outwards(hole.side()) * distance};
}

Rect BoardLayout::name_box(Side side) const {
  const float raised = raised_name_band(unit_);
  if (side != shape_.bottom && raised > 0) {
    const float stores_edge = hollow(Hole::store(side)).x;
    return {stores_edge, bounds().y, frame_.width / 2, raised};
  }
  return Rect::around(label_centre(Hole::store(side)), 2 * edge_to_store * unit_,
                      label_band(unit_));
}

Point BoardLayout::lane(Hole hole) const {
  const float from_middle = hole.is_store() ? 0 : outwards(hole.side()) * 0.19F * unit_;
  return {hollow(hole).centre().x, frame_.centre().y + from_middle};
}

}  // namespace mangala::view
