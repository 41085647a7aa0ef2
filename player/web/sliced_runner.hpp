#pragma once

#include <deque>
#include <functional>

#include "base/job.hpp"

namespace mangala::web {

/// Runs jobs on the page's only thread, and gives it back to the browser every few milliseconds.
class SlicedRunner final : public JobRunner {
 public:
  /// `wake` is called after each job.
  explicit SlicedRunner(std::function<void()> wake) : wake_(std::move(wake)) {}

  void submit(std::function<void()> work) override { queue_.push_back(std::move(work)); }

  [[nodiscard]] bool needs_start() const { return !running_ && !queue_.empty(); }
  /// Runs until no job is left. Frames are drawn in its pauses, so a frame must not call it.
  void run();

 private:
  std::function<void()> wake_;
  std::deque<std::function<void()>> queue_;
  bool running_ = false;
};

}  // namespace mangala::web
