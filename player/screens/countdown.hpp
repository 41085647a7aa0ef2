#pragma once

#include <cstdint>
#include <optional>

#include "learner/time_limit.hpp"
#include "match/match.hpp"
#include "screens/context.hpp"

namespace mangala::view {

/// The clock of a timed test that has been started. For any other lesson it does nothing.
class Countdown {
 public:
  Countdown() = default;
  Countdown(Context& context, const StepRef& step);

  [[nodiscard]] std::optional<ClockTime> left() const;
  /// Until its figures change.
  [[nodiscard]] std::optional<double> next_frame_in() const;
  /// A slow phone takes longer to find its pupil's board, and that is not the pupil's time.
  void set(TestClock clock);

 private:
  Context* context_ = nullptr;
  StepRef step_;
  // Both by the host's clock.
  std::optional<std::int64_t> deadline_;
  std::optional<std::int64_t> waiting_since_;
};

}  // namespace mangala::view
