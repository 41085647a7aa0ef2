#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "draw/animation.hpp"
#include "editor/core/gradebook/replay.hpp"
#include "editor/ui/context.hpp"

namespace mangala::editor {

/// Steps through one answer: its board on the left, and all that the pupil did on the right.
class ReplayPanel {
 public:
  /// It opens at the first deed that shows this misconception, or else at the question.
  explicit ReplayPanel(const Misconception* sought = nullptr) : sought_(sought) {}
  /// It opens at the last thing that the pupil did.
  static ReplayPanel at_latest();

  /// Fills the rest of the current panel.
  void draw(Context& context, const AnsweredQuestion& answer, const std::vector<Moment>& moments,
            std::optional<KeyTap> tap);

 private:
  void show(const std::vector<Moment>& moments, std::size_t wanted, double now);
  void draw_board(Context& context, const Moment& moment);

  const Misconception* sought_;
  bool opens_at_latest_ = false;
  std::optional<std::size_t> shown_;
  bool has_moved_ = false;
  view::Animation animation_;
  double drawn_at_ = 0;
};

}  // namespace mangala::editor
