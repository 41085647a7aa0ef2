#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "draw/board_layout.hpp"
#include "mangala/rules.hpp"

namespace mangala::view {

struct StonePlace {
  /// Empty for a stone in the hand.
  std::optional<Hole> hole;
  Point centre;
  float radius = 0;
  /// It is left over in a pit whose stones lie in pairs.
  bool is_odd_one = false;
};

/// A board whose stones can be told apart, so that each keeps its colour as it travels.
class Stones {
 public:
  Stones() : Stones(Position()) {}
  explicit Stones(const Position& position, int in_hand = 0, Hole over = {});

  void apply(const Event& event);
  /// The same stones, with as few as possible moved to make another board, and `in_hand` more
  /// held over a hole. Empty if that board has another size or another number of stones.
  [[nodiscard]] std::optional<Stones> rearranged(const Position& board, int in_hand,
                                                 Hole over) const;

  /// The side to move is not kept up to date.
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] int in_hand() const { return static_cast<int>(hand_.size()); }
  [[nodiscard]] Point hand_centre(const BoardLayout& layout) const;

  /// Where each stone lies. A stone has the same index for as long as events are applied.
  [[nodiscard]] std::vector<StonePlace> places(const BoardLayout& layout) const;
  [[nodiscard]] bool shows(const Position& board, int in_hand, Hole over) const;

 private:
  using Pile = std::vector<std::size_t>;

  Position position_;
  std::map<Hole, Pile> piles_;
  Pile hand_;
  Hole hand_over_;
  std::size_t count_ = 0;
};

float hand_radius(const BoardLayout& layout);

}  // namespace mangala::view
