#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "draw/animation.hpp"
#include "draw/ui.hpp"
#include "live/game_messages.hpp"

namespace mangala::view {

/// A live match for onlookers, at any size: its board, names, points, clocks and result. South is
/// at the bottom.
class LiveGameView {
 public:
  /// By pit, from 1, to be shown at South's pits while the stones are still.
  std::map<int, int> votes;
  /// If there is one, the mover's pits can be tapped.
  std::function<void(int pit)> on_tap;

  /// Moves that follow those shown are animated. It is cheap enough for every frame.
  void show(const live::Table& table);
  void advance(double seconds);
  [[nodiscard]] bool moving() const { return animation_.moving(); }
  /// `now` is by the teacher's clock. The ids of its items start with `id` and a full stop.
  void draw(Ui& ui, Rect box, std::int64_t now, const std::string& id) const;

 private:
  void draw_player(Ui& ui, Rect row, Side side, std::int64_t now, const std::string& id) const;
  [[nodiscard]] Message outcome() const;

  live::Table table_;
  Animation animation_;
  /// Another move has come while one was being shown.
  bool is_behind_ = false;
};

}  // namespace mangala::view
