#include "draw/board_layout.hpp"

#include "rules/position.hpp"

namespace mangala::view {
namespace {

// In units.
constexpr float pit_width = 0.86F;
constexpr float store_width = 0.78F;
constexpr float store_to_pit = 0.93F;
constexpr float edge_to_store = 0.56F;

// Of a long board.
constexpr float edge_to_pits = 0.08F;
constexpr float longest_pit = 1.8F;
/// From the middle of the board to a store, for its count and its owner's name.
constexpr float score_width = 1.8F;

}  // namespace

BoardLayout::BoardLayout(Rect area, BoardShape shape) : shape_(shape) {
  constexpr float smallest_unit = 8;
  unit_ = std::max(area.width / width_in_units(), smallest_unit);
  while (unit_ > smallest_unit && least_height(unit_) > area.height) {
    unit_ *= 0.99F;
  }
  pit_length_ = least_pit_length(unit_);
  if (is_long()) {
    const float spare = std::max(0.F, area.height - least_height(unit_));
    pit_length_ = std::min(pit_length_ + spare / 2, longest_pit * unit_);
  }
  const Point centre = area.centre() + Point{0, raised_name_band(unit_) / 2};
  frame_ = Rect::around(centre, unit_ * width_in_units(), frame_height(unit_, pit_length_));
}

Rect BoardLayout::bounds() const {
  Rect all = frame_.inset(0, -label_band(unit_) - heads_band(unit_));
  all.cut_top(-raised_name_band(unit_));
  return all;
}

float BoardLayout::width_in_units() const {
  const auto pits = static_cast<float>(shape_.pits);
  return is_long() ? pits + 2 * edge_to_pits : pits - 1 + 2 * (store_to_pit + edge_to_store);
}

float BoardLayout::between_rows() const {
  return is_long() ? store_width + 0.26F : 0.3F;
}

float BoardLayout::count_size(float unit) const {
  // A long board has too many stones to be read without the counts.
  return is_long() ? std::clamp(shape_.least_text_size * 1.35F, 0.32F * unit, 0.55F * unit)
                   : std::clamp(shape_.least_text_size * 1.15F, 0.245F * unit, 0.6F * unit);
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
  const bool is_cramped = !is_long() && 2 * edge_to_store * unit < ems_of_a_name * label_size(unit);
  return shape_.labels && shape_.may_raise_name && is_cramped ? label_size(unit) * 1.3F : 0;
}

float BoardLayout::least_pit_length(float unit) const {
  // A small board gives up length before width, which a finger needs.
  return is_long() ? std::clamp(1.9F * unit - 2.9F * shape_.least_text_size, pit_width * unit,
                                1.4F * unit)
                   : pit_width * unit;
}

float BoardLayout::least_height(float unit) const {
  return frame_height(unit, least_pit_length(unit)) + 2 * (label_band(unit) + heads_band(unit)) +
         raised_name_band(unit);
}

float BoardLayout::frame_height(float unit, float pit_length) const {
  return between_rows() * unit + 2 * (pit_length + count_size(unit) + 0.24F * unit);
}

Point BoardLayout::from_middle(Side side, Point units) const {
  return frame_.centre() + Point{outwards(side) * units.x, units.y} * unit_;
}

Rect BoardLayout::hollow(Hole hole) const {
  const Side side = hole.side();
  const float last_pit = static_cast<float>(shape_.pits - 1) / 2;
  if (lies_between_rows(hole)) {
    const float length = last_pit + pit_width / 2 - score_width;
    return Rect::around(from_middle(side, {score_width + length / 2, 0}), length * unit_,
                        store_width * unit_);
  }
  if (hole.is_store()) {
    return Rect::around(from_middle(side, {last_pit + store_to_pit, 0}), store_width * unit_,
                        between_rows() * unit_ + 2 * pit_length_);
  }
  const Point place{static_cast<float>(hole.pit().number - 1) - last_pit,
                    outwards(side) * (between_rows() + pit_length_ / unit_) / 2};
  return Rect::around(from_middle(side, place), pit_width * unit_, pit_length_);
}

Rect BoardLayout::touch_area(Hole hole) const {
  const float for_stores = is_long() ? between_rows() * unit_ : 0;
  if (lies_between_rows(hole)) {
    return Rect::around(from_middle(hole.side(), {width_in_units() / 4, 0}), frame_.width / 2,
                        for_stores);
  }
  const float middle = hollow(hole).centre().x;
  if (hole.is_store()) {
    const float inner = store_to_pit - 0.5F;
    const float left = middle - (hole.side() == shape_.bottom ? inner : edge_to_store) * unit_;
    return {left, frame_.y, (inner + edge_to_store) * unit_, frame_.height};
  }
  const Rect all = frame_.inset(0, -label_band(unit_) - heads_band(unit_));
  const float top = hole.side() == shape_.bottom ? all.centre().y + for_stores / 2 : all.y;
  return {middle - unit_ / 2, top, unit_, (all.height - for_stores) / 2};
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
  if (lies_between_rows(hole)) {
    return from_middle(hole.side(), {score_width / 2, shape_.labels ? 0.19F : 0});
  }
  const float distance = (between_rows() / 2 + 0.11F) * unit_ + pit_length_ + count_size() / 2;
  return {hollow(hole).centre().x, frame_.centre().y + outwards(hole.side()) * distance};
}

Point BoardLayout::label_centre(Hole hole) const {
  if (lies_between_rows(hole)) {
    return from_middle(hole.side(), {score_width / 2, -0.26F});
  }
  const float distance = frame_.height / 2 + label_band(unit_) * 0.62F;
  return {hollow(hole).centre().x, frame_.centre().y + outwards(hole.side()) * distance};
}

Point BoardLayout::heads_centre(Hole hole) const {
  if (lies_between_rows(hole)) {
    return hollow(hole).centre();
  }
  const float distance = frame_.height / 2 + label_band(unit_) + heads_band(unit_) / 2;
  return {hollow(hole).centre().x, frame_.centre().y + outwards(hole.side()) * distance};
}

Rect BoardLayout::name_box(Side side) const {
  const float raised = raised_name_band(unit_);
  if (side != shape_.bottom && raised > 0) {
    const float stores_edge = hollow(Hole::store(side)).x;
    return {stores_edge, bounds().y, frame_.width / 2, raised};
  }
  const float width = is_long() ? 0.94F * score_width : 2 * edge_to_store;
  return Rect::around(label_centre(Hole::store(side)), width * unit_, label_band(unit_));
}

Point BoardLayout::lane(Hole hole) const {
  const float into_pit = is_long() ? 0.16F : 0.04F;
  const float units = hole.is_store() ? 0 : between_rows() / 2 + into_pit;
  return {hollow(hole).centre().x, frame_.centre().y + outwards(hole.side()) * units * unit_};
}

}  // namespace mangala::view
