#include "draw/stones.hpp"

#include "rules/events.hpp"
#include "rules/position.hpp"

namespace mangala::view {
namespace {

constexpr float full_stone_radius = 0.1F;
constexpr float paired_stone_radius = 0.14F;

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

/// Rows of pairs from the outer end of a long board's hollow, as Togyzqumalaq's players lay their
/// stones. An odd one has the last row to itself.
class PairedRows {
 public:
  /// With the largest stones of which it holds that many.
  PairedRows(Rect hollow, float outwards, std::size_t most, float largest_radius)
      : centre_(hollow.centre()),
        outwards_(hollow.width > hollow.height ? Point{outwards, 0} : Point{0, outwards}),
        straight_(std::abs(hollow.width - hollow.height) / 2),
        end_radius_(0.92F * hollow.round_ends()),
        radius_(largest_radius) {
    while (!holds(most)) {
      const bool widens = half_width(pairs_across_ + 1) + radius_ < end_radius_;
      pairs_across_ += widens ? 1 : 0;
      radius_ *= widens ? 1 : 0.96F;
    }
  }

  [[nodiscard]] StonePlace place(std::size_t index, std::size_t count) const {
    const bool is_odd_one = count % 2 == 1 && index + 1 == count;
    const std::size_t pair = index / 2;
    const std::size_t row = is_odd_one ? rows(count) - 1 : pair / pairs_across_;
    const float across =
        static_cast<float>(pair % pairs_across_) * pair_pitch + static_cast<float>(index % 2) * 2;
    const Point sideways{std::abs(outwards_.y), std::abs(outwards_.x)};
    return {{},
            centre_ + outwards_ * (reach() - static_cast<float>(row) * row_pitch * radius_) +
                sideways * (is_odd_one ? 0 : across * radius_ - half_width(pairs_across_)),
            radius_,
            is_odd_one};
  }

 private:
  // In radii.
  static constexpr float pair_pitch = 4.9F;
  static constexpr float row_pitch = 2.2F;

  [[nodiscard]] std::size_t rows(std::size_t count) const {
    return (count / 2 + pairs_across_ - 1) / pairs_across_ + count % 2;
  }
  /// To the centre of a row's first stone.
  [[nodiscard]] float half_width(std::size_t pairs) const {
    return (static_cast<float>(pairs - 1) * pair_pitch / 2 + 1) * radius_;
  }
  /// How far from the centre a full row can lie.
  [[nodiscard]] float reach() const {
    const float room = end_radius_ - radius_;
    const float half = half_width(pairs_across_);
    return straight_ + std::sqrt(std::max(0.F, room * room - half * half));
  }
  [[nodiscard]] bool holds(std::size_t count) const {
    return (static_cast<float>(rows(count)) - 1) * row_pitch * radius_ <= 2 * reach();
  }

  Point centre_;
  Point outwards_;
  float straight_;
  float end_radius_;
  float radius_;
  std::size_t pairs_across_ = 1;
};

std::vector<StonePlace> places_in(const BoardLayout& layout, Hole hole, std::size_t count,
                                  std::size_t fuller_store) {
  const Rect hollow = layout.hollow(hole);
  const float outwards = layout.outwards(hole.side());
  std::vector<StonePlace> places;
  if (layout.is_long()) {
    const PairedRows rows(hollow, outwards, hole.is_store() ? fuller_store + 1 : count,
                          paired_stone_radius * layout.unit());
    while (places.size() < count) {
      places.push_back(rows.place(places.size(), count));
      places.back().is_odd_one = places.back().is_odd_one && !hole.is_store();
    }
    return places;
  }
  const float turn = 0.9F * static_cast<float>(hole.pit().number) + outwards;
  while (places.size() < count) {
    places.push_back(hole.is_store() ? place_in_store(hollow, outwards, places.size(), fuller_store)
                                     : place_in_bowl(hollow.centre(), hollow.width / 2,
                                                     full_stone_radius * layout.unit(),
                                                     places.size(), count, turn));
  }
  return places;
}

}  // namespace

float hand_radius(const BoardLayout& layout) {
  return (layout.is_long() ? 0.36F : 0.3F) * layout.unit();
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
  if (event.kind == EventKind::Lift || event.kind == EventKind::Drop ||
      event.kind == EventKind::Skip) {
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
  const Point lane = layout.lane(hand_over_);
  return {lane.x, layout.is_long() ? lane.y : layout.frame().centre().y};
}

std::vector<StonePlace> Stones::places(const BoardLayout& layout) const {
  const float largest = full_stone_radius * layout.unit();
  const auto fuller = static_cast<std::size_t>(
      std::max(position_.store(Side::South), position_.store(Side::North)));
  std::vector<StonePlace> all(count_);
  for (const auto& [hole, pile] : piles_) {
    const std::vector<StonePlace> own = places_in(layout, hole, pile.size(), fuller);
    for (std::size_t index = 0; index < pile.size(); ++index) {
      all[pile[index]] = own[index];
      all[pile[index]].hole = hole;
    }
  }
  for (std::size_t index = 0; index < hand_.size(); ++index) {
    all[hand_[index]] = place_in_bowl(hand_centre(layout), hand_radius(layout), largest * 0.85F,
                                      index, hand_.size(), -pi / 2);
  }
  return all;
}

}  // namespace mangala::view
