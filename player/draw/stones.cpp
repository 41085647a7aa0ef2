#include "draw/stones.hpp"

#include "rules/events.hpp"
#include "rules/position.hpp"

namespace mangala::view {
namespace {

constexpr float full_stone_radius = 0.1F;

/// Few stones lie in a ring, which a child counts at a glance; many lie like a sunflower's seeds.
StonePlace place_in_bowl(Point centre, float bowl_radius, float largest, std::size_t index,
                         std::size_t count, float turn) {
  constexpr float golden_angle = 2.39996F;
  constexpr std::size_t most_in_ring = 6;
  constexpr std::size_t most_round_one = 9;
  const auto nth = static_cast<float>(index);
  const auto all = static_cast<float>(count);
  const float radius = std::min(largest, 0.72F * bowl_radius / std::sqrt(all));
  if (count > most_round_one) {
    const float reach = (0.95F * bowl_radius - radius) * std::sqrt((nth + 0.4F) / (all - 0.4F));
    return {{}, centre + at_angle(turn + nth * golden_angle) * reach, radius};
  }
  const bool has_middle = count == 1 || count > most_in_ring;
  if (has_middle && index + 1 == count) {
    return {{}, centre, radius};
  }
  const float in_ring = has_middle ? all - 1 : all;
  const float reach =
      radius * std::max({1.4F, 1.1F / std::sin(pi / in_ring), has_middle ? 2.2F : 0});
  return {{}, centre + at_angle(turn + 2 * pi * nth / in_ring) * reach, radius};
}

/// Rows that grow from the owner's end, with more columns once three no longer hold the
/// fuller store. Both stores use the same size of stone, so that the higher heap is the larger.
StonePlace place_in_store(Rect store, float outwards, std::size_t index, std::size_t fuller) {
  const Rect room = store.inset(store.width * 0.11F, store.width * 0.22F);
  std::size_t columns = 3;
  const auto pitch = [&] {
    return room.width / static_cast<float>(columns);
  };
  while (columns * static_cast<std::size_t>(room.height / pitch()) < fuller) {
    ++columns;
  }
  const std::size_t row = index / columns;
  const float along = room.height / 2 - (static_cast<float>(row) + 0.5F) * pitch();
  return {{},
          {room.x + (static_cast<float>(index % columns) + 0.5F) * pitch(),
           room.centre().y + outwards * along},
          pitch() * 0.48F};
}

}  // namespace

float hand_radius(const BoardLayout& layout) {
  return 0.3F * layout.unit();
}

Stones::Stones(const Position& position, int in_hand, Hole over)
    : position_(position), hand_over_(over) {
  for (int stone = 0; stone < in_hand; ++stone) {
    hand_.push_back(count_++);
  }
  for (const Hole hole : all_holes(position.pits())) {
    for (int stone = 0; stone < position.stones(hole); ++stone) {
      piles_[hole].push_back(count_++);
    }
  }
}

void Stones::apply(const Event& event) {
  mangala::apply(event, position_);
  Pile& from = event.kind == EventKind::Drop ? hand_ : piles_[event.from];
  Pile& to = event.kind == EventKind::Lift ? hand_ : piles_[event.to];
  for (int moved = 0; moved < event.stones && !from.empty(); ++moved) {
    to.push_back(from.back());
    from.pop_back();
  }
  if (event.kind == EventKind::Lift || event.kind == EventKind::Drop) {
    hand_over_ = event.to;
  }
}

std::optional<Stones> Stones::rearranged(const Position& board, int in_hand, Hole over) const {
  const int total = board.total_stones() + in_hand;
  if (board.pits() != position_.pits() || static_cast<std::size_t>(total) != count_) {
    return std::nullopt;
  }
  Stones next = *this;
  next.position_ = board;
  next.hand_over_ = over;
  std::vector<std::pair<Pile*, std::size_t>> wanted{{&next.hand_, in_hand}};
  for (const Hole hole : all_holes(board.pits())) {
    wanted.emplace_back(&next.piles_[hole], board.stones(hole));
  }
  Pile loose;
  for (const auto& [pile, size] : wanted) {
    for (; pile->size() > size; pile->pop_back()) {
      loose.push_back(pile->back());
    }
  }
  for (const auto& [pile, size] : wanted) {
    for (; pile->size() < size; loose.pop_back()) {
      pile->push_back(loose.back());
    }
  }
  return next;
}

bool Stones::shows(const Position& board, int in_hand, Hole over) const {
  Position shown = position_;
  shown.set_to_move(board.to_move());
  return shown == board && this->in_hand() == in_hand && (in_hand == 0 || hand_over_ == over);
}

Point Stones::hand_centre(const BoardLayout& layout) const {
  return {layout.hollow(hand_over_).centre().x, layout.frame().centre().y};
}

std::vector<StonePlace> Stones::places(const BoardLayout& layout) const {
  const float largest = full_stone_radius * layout.unit();
  const auto fuller = static_cast<std::size_t>(
      std::max(position_.store(Side::South), position_.store(Side::North)));
  std::vector<StonePlace> all(count_);
  for (const auto& [hole, pile] : piles_) {
    const Rect hollow = layout.hollow(hole);
    const float turn = 0.9F * static_cast<float>(hole.pit().number) + layout.outwards(hole.side());
    for (std::size_t index = 0; index < pile.size(); ++index) {
      StonePlace& place = all[pile[index]];
      place = hole.is_store() ? place_in_store(hollow, layout.outwards(hole.side()), index, fuller)
                              : place_in_bowl(hollow.centre(), hollow.width / 2, largest, index,
                                              pile.size(), turn);
      place.hole = hole;
    }
  }
  for (std::size_t index = 0; index < hand_.size(); ++index) {
    all[hand_[index]] = place_in_bowl(hand_centre(layout), hand_radius(layout), largest * 0.85F,
                                      index, hand_.size(), -pi / 2);
  }
  return all;
}

}  // namespace mangala::view
