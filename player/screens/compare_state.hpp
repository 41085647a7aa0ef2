#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "draw/animation.hpp"
#include "variants/comparison_guide.hpp"

namespace mangala::view {

/// What the comparison screen shows. Every change goes through it, which keeps the boards, their
/// guide and their travelling stones in step.
class CompareState {
 public:
  CompareState(JobRunner& jobs, const std::vector<NamedRules>& variants,
               const std::optional<Position>& position);

  [[nodiscard]] const SideBySide& boards() const { return boards_; }
  [[nodiscard]] ComparisonGuide& guide() { return guide_; }
  [[nodiscard]] const ComparisonGuide& guide() const { return guide_; }
  [[nodiscard]] const Animation& animation() const { return animation_; }
  /// One line on what is going on, or on why the last tap did nothing.
  [[nodiscard]] Message status() const;
  /// Whether a difference has come up since the last call.
  bool take_new_topic() { return std::exchange(has_new_topic_, false); }

  /// Takes in finished work and moves the stones on, at once if `rate` is 0.
  std::optional<Sound> advance(double seconds, double rate);

  void play(Pit pit);
  /// `position` is what the tapped board showed.
  void tap_board(const Position& position, Hole hole);
  void tap_common_board(const Position& position, Hole hole);
  void choose(const std::vector<NamedRules>& variants);
  void set_up(const std::optional<Position>& position);
  void rejoin(std::size_t board);
  void undo();

 private:
  void present(const std::vector<Beat>& beats);
  /// False, with a word of help, unless the hole is a pit of the side to move.
  bool accept_tap(const Position& position, Hole hole);

  SideBySide boards_;
  ComparisonGuide guide_;
  Animation animation_;
  Message refusal_;
  bool has_new_topic_ = false;
};

}  // namespace mangala::view
