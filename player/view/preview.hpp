#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "pack/model.hpp"
#include "search/job.hpp"
#include "view/canvas.hpp"
#include "view/controls.hpp"

namespace mangala::view {

/// The player's own lesson screen, for an author to try a step as the learner. It saves nothing.
class LessonPreview {
 public:
  /// The lesson and the step must exist. `jobs` must outlive the preview.
  LessonPreview(JobRunner& jobs, const Shared<Pack>& pack, std::size_t lesson, std::size_t step,
                Language language);
  ~LessonPreview();

  /// Positions are in the canvas's own coordinates. Input waits for the next frame.
  void input(Input input);
  /// `now` is in seconds, from any origin.
  void frame(Canvas& canvas, Rect area, double now);
  /// How soon another frame is needed; empty if only input or a finished job calls for one.
  [[nodiscard]] std::optional<double> next_frame_in() const;
  /// True once the learner has gone back out of the lesson.
  [[nodiscard]] bool closed() const;
  [[nodiscard]] const Controls& controls() const;

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
};

}  // namespace mangala::view
